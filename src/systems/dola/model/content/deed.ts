// prettier-ignore
export const DEEDS = [
  'hit', 'miss', 'dodge', 'takeDamage', 'defeatFoe', 'fall', 'fumble', 'natural20',
  'passCheck', 'failCheck', 'useSkill', 'heal', 'shortRest', 'longRest',
] as const;

/** Something that an actor does or suffers, which features can count. */
export type Deed = (typeof DEEDS)[number];
