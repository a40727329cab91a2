import { gameAt, historyOf, prompts, summarize, unwrap } from 'trpg-rules';

function describeActor({ id, side, defeated, resources, statuses }) {
  const parts = resources.map(({ name, current, max }) => `${name} ${current}/${max}`);
  return `${id} (${side}): ${[...parts, ...statuses.map((status) => status.id), ...(defeated ? ['defeated'] : [])].join(', ')}`;
}

function describeGame(game) {
  const { inCombat, round, winner, actors } = summarize(game);
  const rolls = prompts(game).filter(({ kind }) => kind === 'roll');
  const waitsFor = (rolls.length > 0 ? rolls : prompts(game)).map(({ kind, actor }) => `${kind} ${actor}`);
  const combat = inCombat ? `round ${round}` : `no combat, won by ${winner ?? 'nobody'}`;
  return [combat, `waits for ${waitsFor.join(', ') || 'nobody'}`, ...actors.map(describeActor)];
}

/** A line for each step of a game, with the parts of its summary that are new (+) or gone (-). */
export function summariesOf(game) {
  const history = historyOf(game);
  let before = [];
  const lines = [{ step: game.step - history.length, command: { type: 'start' } }, ...history].map((entry) => {
    const now = describeGame(unwrap(gameAt(game, entry.step)));
    const nameOf = (part) => part.split(' (')[0];
    const added = now.filter((part) => !before.includes(part)).map((part) => `+ ${part}`);
    const gone = before.slice(2).filter((part) => !now.some((other) => nameOf(other) === nameOf(part)));
    before = now;
    return [`${entry.step} ${entry.command.type}`, ...added, ...gone.map((part) => `- ${nameOf(part)}`)].join(' | ');
  });
  return `${lines.join('\n')}\n`;
}
