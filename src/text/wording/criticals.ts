/** The fields by which a roll's event reports a critical or a fumble. */
export interface Criticals {
  readonly critical?: boolean;
  readonly natural20?: boolean;
  readonly fumble?: boolean;
}

/** Whether a roll was a critical, a natural 20 or a fumble. */
export const isCriticalOrFumble = ({ critical, natural20, fumble }: Criticals): boolean =>
  [critical, natural20, fumble].includes(true);

/** Whether a fumble succeeded or a critical failed, so that its sentence needs a "but". */
export const contradictsDice = (criticals: Criticals, success: boolean): boolean =>
  isCriticalOrFumble(criticals) && success === (criticals.fumble === true);
