/** What a roll's event may say of its luck. */
export interface Luck {
  readonly critical?: boolean;
  readonly natural20?: boolean;
  readonly fumble?: boolean;
}

/** Whether the dice were remarkable. */
export const isRemarkable = ({ critical, natural20, fumble }: Luck): boolean =>
  [critical, natural20, fumble].includes(true);

/** Whether a roll came out against its luck, as a fumble that succeeds does, so that a sentence needs a "but". */
export const defies = (luck: Luck, success: boolean): boolean =>
  isRemarkable(luck) && success === (luck.fumble === true);
