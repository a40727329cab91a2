/** The deeds that can have another party: an attacker, a target or an opponent. */
// prettier-ignore
export const DEEDS_WITH_OTHER = [
  'hit', 'miss', 'dodge', 'takeDamage', 'defeatFoe', 'fall', 'fumble', 'natural20',
  'passCheck', 'failCheck', 'useSkill', 'heal',
] as const;

export const DEEDS = [...DEEDS_WITH_OTHER, 'shortRest', 'longRest'] as const;

/** Something that an actor does or suffers, which features count and which sets off triggers. */
export type Deed = (typeof DEEDS)[number];
