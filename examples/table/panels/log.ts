import type { SeenEntry } from 'trpg-rules';
import type { Narrator } from 'trpg-rules/text';
import { type Content, h } from '../dom.js';
import { memo } from '../memo.js';
import type { Screen } from '../screen.js';
import { facesIn } from './dice.js';

function entry(say: Narrator, { events }: SeenEntry): Content {
  const lines = say.lines(events);
  const told = events.flatMap((event, i) => (lines[i] ? h(`p.${event.type}`, {}, facesIn(event), lines[i]) : []));
  return told.length > 0 && h('li', {}, told);
}

const entries = memo((say: Narrator, log: Screen['log']) => log.map((step) => entry(say, step)));

/** What has happened, as the seat saw it. */
export const log = ({ words, say, log, hasOlder }: Screen): Content =>
  h(
    'ol',
    {},
    log.length === 0 && h('li', {}, h('p.hint', {}, words.emptyLog)),
    hasOlder && h('li', {}, h('p.hint', {}, words.olderSteps)),
    entries(say, log),
  );

/** The latest step alone, for screen readers, and for screens on which the log is out of sight. */
export const latest = ({ say, log }: Screen): Content =>
  h('p.latest.hint', { 'aria-live': 'polite' }, say.events(log.at(-1)?.events ?? []));
