/** Whom the game is waiting for, and for what. */
export interface Prompt {
  /** `turn` if the actor may act. Any other kind is a decision that a command left open. */
  readonly kind: string;
  /** The actor who is to act or to answer. */
  readonly actor: string;
  /** The attacker, for a response, unless the seat cannot see it. */
  readonly by?: string;
  /** The answers that are open, such as `defend`, for those who know the actor's numbers. */
  readonly answers?: readonly string[];
  /** True if play goes on while it is open, as with a requested check. */
  readonly canWait?: boolean;
  /** What a requested check is for. */
  readonly label?: string;
  /** The attribute that a requested check rolls. */
  readonly attribute?: string;
}

/** Whether a prompt is a decision that blocks the command that opened it. The bot can answer those. */
export const isBlocking = ({ kind, canWait }: Prompt): boolean => kind !== 'turn' && canWait !== true;
