import { type Content, h, type Tag } from '../dom.js';

/** A modal dialog. Escape and its `cancel` button close it. */
export const dialog = (
  { title, cancel, onclose }: { readonly title: string; readonly cancel: string; readonly onclose: () => void },
  body: Content,
  buttons: Content,
): Tag =>
  h(
    'dialog',
    { 'aria-label': title, mounted: (element: HTMLDialogElement) => element.showModal(), onclose },
    h('h2', {}, title),
    body,
    h('footer', {}, h('form', { method: 'dialog' }, h('button', {}, cancel)), buttons),
  );
