import type { Die } from 'trpg-rules/dice';
import { h, type Tag } from '../dom.js';

/** A roll of more dice than this is cut short. */
const MAX_DICE = 24;

/** The dice of a roll. Six-sided ones get pips, and those that do not count are dimmed. */
export function faces(dice: readonly Partial<Pick<Die, 'sides' | 'face' | 'kept'>>[]): Tag {
  const drawn = dice
    .slice(0, MAX_DICE)
    .map(({ sides, face, kept }) =>
      h(kept === false ? 'span.die.dropped' : 'span.die', { 'data-sides': sides, 'data-face': face }, face),
    );
  return h('span.faces', { 'aria-hidden': true }, drawn, dice.length > MAX_DICE && '…');
}

/** The dice of an event, if it tells of a roll with any. */
export function facesIn(event: object): Tag | undefined {
  const { dice = '', faces: rolled = [] } = event as { dice?: string; faces?: readonly number[] };
  const pools = Array.from(dice.matchAll(/(\d+)d(\d+)/g), ([, count, sides]) =>
    Array<number>(Number(count)).fill(Number(sides)),
  );
  const sides = pools.flat();
  return rolled.length > 0 ? faces(rolled.map((face, i) => ({ face, sides: sides[i] }))) : undefined;
}
