// Made-up later revisions of the brawl, whose rules and shapes differ from the first.
import { Codec } from 'trpg-rules/system';
import { brawl } from '../fixtures.js';

/** The brawl with more fields in each actor of its state. `migrated` gives their values in an older one. */
function revised(revision, fields, migrated, onWait) {
  const { state } = brawl.codecs;
  const without = (actor) => Object.fromEntries(Object.entries(actor).filter(([key]) => !fields.includes(key)));
  const asFirst = (value) => ({ ...value, actors: value.actors.map(without) });
  const hasFields = (value) => value?.actors?.every?.((actor) => fields.every((key) => Number.isInteger(actor[key])));
  const explain = (value) => state.explain(hasFields(value) ? asFirst(value) : null);
  const is = (value) => hasFields(value) === true && state.is(asFirst(value));
  const update = (stored, from) => ({
    ...stored,
    actors: stored.actors.map((actor) => ({ ...actor, ...migrated(actor, from) })),
  });
  return {
    ...brawl,
    revision,
    codecs: { ...brawl.codecs, state: new Codec('state', is, explain, state.inlineSchema) },
    migration: { state: update },
    copyActor: (actor) => ({ ...actor }),
    start: (actors, rules) => update(brawl.start(actors, rules), 1),
    apply(table, command) {
      brawl.apply(table, command);
      if (command.type === 'wait') onWait(table, table.actor(command.actor));
    },
  };
}

function recover(table, actor) {
  actor.bruises = Math.max(0, actor.bruises - 1);
  actor.breath++;
  table.events?.push({ type: 'revived', actor: actor.id });
}

/** Waiting heals a bruise, says so, and counts a breath. */
export const brawl2 = revised(2, ['breath'], () => ({ breath: 0 }), recover);

/** The same revision, after a fix to its migration alone. */
export const mendedBrawl2 = revised(2, ['breath'], ({ bruises }) => ({ breath: bruises }), recover);

/** Breath is counted in tens, and waiting only adds to a new field. */
export const brawl3 = revised(
  3,
  ['breath', 'patience'],
  ({ breath }, from) => ({ breath: from < 2 ? 0 : 10 * breath, patience: 0 }),
  (_table, actor) => actor.patience++,
);
