/** Two presses this close, in milliseconds and in pixels, are a double click or a double tap. */
const DOUBLE_TIME = 500;
const DOUBLE_DISTANCE = 20;

/**
 * Drops the second half of a double click on a button, and the repeats of a held Enter. The first press has changed the
 * page by then, so the second would land on a control that nobody chose. Buttons with `data-repeats` take every press.
 */
export function ignoreRepeatedPresses(): void {
  let last: MouseEvent | undefined;
  const isNear = ({ clientX, clientY }: MouseEvent) =>
    last !== undefined && Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_DISTANCE;
  const isGuarded = ({ target }: Event) =>
    !!(target as Element).closest(':is(button, [role=button]):not([data-repeats])');
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  // A click that the keyboard made has no count and no place.
  const isSecond = (event: MouseEvent) =>
    event.detail > 0 && isNear(event) && (event.detail === 2 || event.timeStamp - last!.timeStamp < DOUBLE_TIME);
  const onClick = (event: MouseEvent) => {
    if (isSecond(event)) drop(event);
    else last = event.detail > 0 && isGuarded(event) ? event : undefined;
  };
  addEventListener('click', onClick, { capture: true });
  // The button would otherwise take the focus, and the next Enter would press it.
  addEventListener('mousedown', (event) => isSecond(event) && drop(event), { capture: true });
  addEventListener('mousemove', (event) => isNear(event) || (last = undefined));
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && isGuarded(event) && drop(event), {
    capture: true,
  });
}
