/** An element as it should be. Strings among its children only ever become text nodes, never markup. */
export interface Tag {
  readonly name: string;
  readonly props: Props;
  readonly children: readonly (Tag | string)[];
}

/** Attributes, `on…` handlers, and `mounted`, which is called once the element is on the page. */
export type Props = Readonly<Record<string, string | number | boolean | undefined | ((subject: never) => void)>>;

/** What a tag can hold. `false` and `undefined` keep a place, so that their siblings are not made anew. */
export type Content = Tag | string | number | false | undefined | readonly Content[];

const flatten = (content: Content): (Tag | string)[] => {
  if (typeof content !== 'object') return [content === false || content === undefined ? '' : String(content)];
  return 'name' in content ? [content] : content.flatMap(flatten);
};

/** A tag from a selector such as `button.primary`. */
export function h(selector: string, props: Props = {}, ...content: Content[]): Tag {
  const [name = '', ...classes] = selector.split('.');
  return { name, props: { class: classes.join(' ') || undefined, ...props }, children: flatten(content) };
}

/** A handler that takes the field, rather than its event. */
export const withField = (handle: (field: HTMLInputElement) => void) => (event: Event) =>
  handle(event.currentTarget as HTMLInputElement);

/** A handler for a form that stays on the page. */
export const withForm = (handle: (form: HTMLFormElement) => void) => (event: Event) => {
  event.preventDefault();
  handle(event.currentTarget as HTMLFormElement);
};

/** A checkbox with its label. */
export const checkbox = (label: string, checked: boolean, change: (checked: boolean) => void): Tag =>
  h(
    'label.check',
    {},
    h('input', { type: 'checkbox', checked, onchange: withField((box) => change(box.checked)) }),
    label,
  );

/** For `mounted`: scrolls no further than it takes to show the element. */
export const bringIntoView = (element: Element): void =>
  void requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest', inline: 'nearest' }));

const SVG = 'http://www.w3.org/2000/svg';
const drawn = new WeakMap<Node, Tag>();

/** Makes an element hold this content. What is unchanged stays, and so keeps its focus, scroll and transitions. */
export function draw(parent: Element, content: Content): void {
  const children = flatten(content);
  let node = parent.firstChild;
  for (const child of children) node = place(parent, node, child).nextSibling;
  while (node && parent.lastChild !== node) parent.lastChild!.remove();
  node?.remove();
}

function place(parent: Element, old: ChildNode | null, child: Tag | string): ChildNode {
  const put = <N extends ChildNode>(node: N) => (old ? parent.replaceChild(node, old) : parent.append(node), node);
  if (typeof child === 'string') {
    if (!(old instanceof Text)) return put(new Text(child));
    if (old.data !== child) old.data = child;
    return old;
  }
  const last = old && drawn.get(old);
  const before = last?.name === child.name && last.props.key === child.props.key ? last.props : undefined;
  const namespace = child.name === 'svg' ? SVG : parent.namespaceURI;
  const element = before ? (old as Element) : put(document.createElementNS(namespace, child.name));
  draw(element, child.children);
  for (const key of Object.keys({ ...before, ...child.props })) assign(element, key, child.props[key], before?.[key]);
  drawn.set(element, child);
  if (!before) (child.props.mounted as ((element: Element) => void) | undefined)?.(element);
  return element;
}

function assign(element: Element, key: string, value: Props[string], before: Props[string]): void {
  if (key.startsWith('on') || key === 'value' || key === 'checked') {
    if (Reflect.get(element, key) !== value) Reflect.set(element, key, value ?? (key === 'value' ? '' : null));
  } else if (value === before || key === 'key' || typeof value === 'function') {
    return;
  } else if (value === undefined || (value === false && !key.startsWith('aria-'))) {
    element.removeAttribute(key);
  } else {
    element.setAttribute(key, String(value));
  }
}
