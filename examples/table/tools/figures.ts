import { h, type Tag } from '../dom.js';

/** A row of named figures. */
export const figures = (rows: readonly (readonly [name: string, figure: string] | undefined)[]): Tag =>
  h(
    'dl.figures',
    {},
    rows.map((row) => row && h('div', {}, h('dt', {}, row[0]), h('dd', {}, row[1]))),
  );
