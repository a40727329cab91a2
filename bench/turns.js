/** The bot's next command, and the actor whose decision that is, if it is anyone's. */
export function nextActor(system, state) {
  const command = system.bot(state);
  const id = state.inCombat ? system.controller(state, command) : null;
  return { command, actor: state.actors.find((actor) => actor.id === id) };
}
