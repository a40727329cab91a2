import { failuresOf, type MakeFailure } from '../../data/failure.js';

/** The failures of filling in an action. */
export const actionMessages = {
  notActions: () => 'expected what actions(game, seat) gives',
  wrongTotal: (p: { total: number; given: number }) => `the amounts must add up to ${p.total}, not ${p.given}`,
  cellNotOpen: (p: { x: number; y: number }) => `the cell (${p.x}, ${p.y}) cannot be chosen now`,
};

declare global {
  interface TrpgRulesFailures {
    action: typeof actionMessages;
  }
}

/** Makes one of the failures of filling in an action. */
export const actionFailure: MakeFailure<typeof actionMessages> = failuresOf(actionMessages);
