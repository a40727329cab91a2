import fc from 'fast-check';
import { risus } from 'trpg-rules/risus';

const pick = (options) => fc.constantFrom(...options);
const int = (min, max) => fc.integer({ min, max });
const flag = fc.boolean();
const rarely = (arbitrary) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, arbitrary);
const defined = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
const each = (fields, wrap) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, wrap(value)]));

/** Objects with all of `required`, about half of `common`, and a few of `rare`. */
const shape = (required, common = {}, rare = {}) =>
  fc
    .record({
      ...required,
      ...each(common, (value) => fc.option(value, { nil: undefined, freq: 2 })),
      ...each(rare, rarely),
    })
    .map(defined);
const typed = (type, required = {}, common = {}, rare = {}) =>
  shape({ type: fc.constant(type), ...required }, common, rare);
const named = (arbitrary, minLength, maxLength) =>
  fc.uniqueArray(arbitrary, { selector: (entry) => entry.name, minLength, maxLength });

/** The statuses of the rules. */
export const STATUSES = [
  'poison',
  'sleep',
  'paralysis',
  'malfunction',
  'deafness',
  'blindness',
  'nausea',
  'acid',
  'burning',
  'petrification',
  'exhaustion',
];

// `curse` exists only once the GM has defined it.
const statusId = pick([...STATUSES, 'curse']);
const labels = fc.subarray(['attack', 'defend', 'dodge', 'heal', 'summon', 'spell', 'constructor'], { minLength: 1 });
const scope = { on: labels, unless: labels };

const TAGS = {
  sword: [],
  constructor: [],
  wit: ['mental'],
  grit: ['will'],
  flame: ['spell'],
  治癒: ['heal', 'spell'],
  herbs: ['heal', 'repair'],
  召喚: ['summon', 'spell'],
};

const trait = shape(
  { name: pick(Object.keys(TAGS)), dice: int(1, 6) },
  {},
  { lost: int(1, 2), inflicts: statusId, doublePump: flag },
).map(({ lost, ...rest }) =>
  defined({ ...rest, tags: TAGS[rest.name], current: lost && Math.max(1, rest.dice - lost) }),
);

const item = fc.oneof(
  shape(
    { name: fc.constant('blade'), bonuses: shape({ attack: int(0, 3) }) },
    {},
    { inflicts: statusId, stowed: flag },
  ),
  shape({
    name: fc.constant('charm'),
    bonuses: shape(
      {},
      each({ defend: 0, dodge: 0, heal: 0 }, () => int(1, 2)),
    ),
  }),
  shape(
    { name: fc.constant('potion'), cures: fc.subarray(STATUSES, { minLength: 4 }) },
    { quantity: int(2, 3), heals: int(1, 3) },
    { reusable: flag, meta: fc.constant({ image: 'potion.png' }) },
  ),
);

const summonable = fc.oneof(
  shape({ name: pick(['魔獸', 'golem']), traits: named(trait, 1, 3) }, { kind: fc.constant('creature') }),
  shape({ name: fc.constant('spear'), kind: fc.constant('item') }, { on: labels }, { traits: named(trait, 1, 1) }),
);

const petsOf = (id) =>
  fc
    .array(shape({}, { traits: named(trait, 1, 2) }), { minLength: 1, maxLength: 2 })
    .map((pets) => pets.map((pet, i) => ({ id: `${id}-pet${i}`, name: `${id}-pet${i}`, ...pet })));

const sheet = (id, side) =>
  shape(
    {
      id: fc.constant(id),
      name: fc.constant(id),
      side,
      traits: fc.oneof({ weight: 12, arbitrary: named(trait, 1, 4) }, fc.constant([])),
      items: fc.array(item, { maxLength: 3 }),
      summons: named(summonable, 1, 3),
    },
    { owner: pick(['p1', 'p2']), pets: petsOf(id), luckyShots: int(1, 3) },
    { hidden: flag, revealed: flag },
  );

const rules = shape(
  {},
  { preset: pick(['variant', 'classic']) },
  {
    oneDie: int(1, 3),
    noTrait: pick(['sum', 'lower']),
    criticals: pick(['pairs', 'cancelling', 'majority', 'none']),
    successFace: int(2, 6),
    penaltyPips: pick(['nearest', 'best']),
    pump: flag,
    teams: flag,
    tools: flag,
    luckyShotsPerDie: int(0, 3),
    advancementCap: int(4, 8),
    tie: pick(['defender', 'attacker']),
    damage: int(1, 2),
    criticalDamage: int(0, 2),
    inappropriateDamage: int(1, 3),
    failedAttackCosts: flag,
    coverMultiplier: int(1, 3),
    targetsPenalty: int(0, 3),
    itemBonusTargets: pick(['all', 'first']),
    hitPoints: int(2, 6),
    healedRejoin: flag,
    healing: pick(['successes', 'sum']),
    healingDivisor: int(3, 6),
    exhaustionStep: int(0, 6),
    summonCost: int(0, 2),
    summonLossCost: int(0, 2),
    dismissalPenalty: int(0, 2),
    petLossPenalty: int(0, 3),
    masterLossPenalty: int(0, 3),
    corrosion: pick(['steady', 'growing']),
    sleepTurns: int(1, 3),
    paralysisPenalty: int(0, 6),
    malfunctionPenalty: int(0, 6),
    exhaustionPenalty: int(0, 6),
    blindnessDice: int(0, 2),
    nauseaDifficulty: int(2, 10),
    fireTotal: int(0, 12),
    putOutMargin: int(0, 5),
  },
);

const anySide = pick(['party', 'foes', 'beasts']);

/** Two to five characters of at least two sides, with their pets, and house rules. */
export const setups = fc
  .record({
    sheets: fc.tuple(
      ...['a', 'b', 'c', 'd', 'e'].map((id, i) => sheet(id, i < 3 ? fc.constant(i === 1 ? 'foes' : 'party') : anySide)),
    ),
    count: int(2, 5),
    rules,
  })
  .map(({ sheets, count, rules }) => ({ actors: sheets.slice(0, count), rules }));

const newcomer = fc.oneof(...['x', 'y', 'z'].map((id) => sheet(id, anySide)));
const difficulty = int(0, 16);
const label = pick(['climb', 'constructor', 'attack']);
const timed = { name: pick(['bless', 'fog']), value: int(-3, 3) };
const resisting = pick(['defend', 'dodge']);

const effect = fc.oneof(
  typed('modifier', { value: int(-3, 3) }, {}, scope),
  typed('dice', { value: int(-2, 2) }, {}, scope),
  typed('fails', { on: labels }),
  typed('drain', { dice: int(1, 2) }, { returns: flag }),
  typed('corrode', { dice: int(1, 2) }, { grows: flag }),
  typed('noAction'),
  typed('noResponse'),
);
const cures = fc.subarray(['healing', 'repair', 'water', 'puttingOut', 'waking', 'hit', 'check', 'rest']);
const definition = shape(
  { id: fc.oneof(fc.constant('curse'), statusId), effects: fc.array(effect, { maxLength: 2 }) },
  { curedBy: cures, turns: int(1, 3) },
  { stacks: flag, power: int(2, 12) },
);

/** Risus with the choices of one awaited actor at a time. Random play picks just one, and listing all is most of its work. */
export const quickRisus: typeof risus = {
  ...risus,
  choices(state) {
    const awaited = risus.prompts(state).map(({ actor }) => actor);
    const ids = awaited.length > 0 ? awaited : state.actors.map(({ id }) => id);
    // Some number that changes as play goes on.
    const turn = state.actors.reduce(
      (sum, { dice, statuses, items }) => sum + dice[0]! + statuses.length + items.length,
      state.round,
    );
    return risus.choices(state, ({ id }) => id === ids[turn % ids.length]);
  },
};

/** Plausible commands of every type, legal or not. Each is built only when it is drawn, which keeps long play quick. */
export function commands(state) {
  const idsOf = (actors) => (actors.length > 0 ? actors.map(({ id }) => id) : ['nobody']);
  const ids = idsOf(state.actors);
  const ready = state.actors.filter(({ side, spent }) => side === state.turn && !spent).map(({ id }) => id);
  const asked = [...state.attacks, ...state.allocations].map(({ actor }) => actor);
  return fc.tuple(pick([...ids, ...ready, ...ready]), pick(TYPES), fc.nat()).chain(([any, type, n]) => {
    const isAnswer = (type === 'respond' || type === 'allocate') && asked.length > 0;
    const id = isAnswer ? asked[n % asked.length] : any;
    const self = state.actors.find((actor) => actor.id === id);
    const namesOf = (entries, fallback) => pick(entries?.length > 0 ? entries.map(({ name }) => name) : [fallback]);
    const those = (test) => pick(idsOf(state.actors.filter(test)));
    const target = pick(ids);
    const ally = those((other) => other.side === self?.side && other !== self);
    const boosts = {
      ...(state.rules.pump && { pump: int(1, 2) }),
      ...(state.rules.luckyShotsPerDie > 0 && { lucky: flag }),
      ...(state.rules.tools && { withoutTools: flag }),
    };
    const team = ally.map((actor) => [{ actor }]);
    const rolling = { ...boosts, ...((state.rules.teams || n % 10 === 0) && { team }) };
    const skill = (tag) =>
      namesOf(
        self?.traits.filter(({ tags }) => tags.includes(tag)),
        'sword',
      );
    return BUILDERS[type](type, {
      self,
      actor: fc.constant(id),
      trait: namesOf(self?.traits, 'sword'),
      skill,
      namesOf,
      target,
      targets: fc.uniqueArray(target, { minLength: 1, maxLength: Math.min(2, ids.length) }),
      crowd: fc.subarray(ids, { minLength: 1 }),
      ally,
      companion: those((other) => other.master === id),
      ailing: those((other) => other.statuses.length > 0),
      absent: those((other) => other.away),
      attacked: asked.length > 0 ? pick(asked) : target,
      boosts,
      rolling,
      fighting: { ...rolling, ...(state.rules.inappropriateDamage !== null && { inappropriate: flag }) },
    });
  });
}

/** Now and then one of a team, or its leader, volunteers. */
const volunteering = (orders) =>
  fc.tuple(orders, int(0, 2)).map(([order, who]) => {
    const volunteer = order.team && [undefined, order.actor, order.team[0].actor][who];
    return defined({ ...order, volunteer });
  });
const shares = (trait, dice) => fc.array(fc.tuple(trait, dice), { minLength: 1, maxLength: 2 }).map(Object.fromEntries);
const cure = fc.subarray(['poison', 'paralysis', 'blindness'], { maxLength: 1 });
const partsOf = ({ target, targets, ailing, self, namesOf }) =>
  fc.array(
    fc.oneof(
      typed('check', { difficulty }, { label }),
      typed('attack', { difficulty, targets }),
      typed('heal', { difficulty, target }, {}, { cure }),
      typed('buff', { difficulty, target, ...timed }, { turns: int(1, 2) }, scope),
      fc.oneof(
        typed('summon', { difficulty, summon: namesOf(self?.card.summons, 'golem') }),
        ...['repair', 'putOut', 'wake'].map((type) => typed(type, { difficulty, target: ailing })),
      ),
    ),
    { minLength: 1, maxLength: 3 },
  );

const BUILDERS = {
  startCombat: (type, { crowd }) => typed(type, {}, { first: anySide }, { who: crowd }),
  endCombat: (type) => typed(type),
  endTurn: (type) => typed(type),
  wait: (type, { actor }) => typed(type, { actor }),
  check: (type, { actor, trait, rolling }) =>
    typed(type, { actor }, { trait, difficulty }, { ...rolling, label, secret: flag }),
  contest: (type, { actor, trait, target, rolling }) =>
    typed(type, { actor, opponent: target }, { trait, stakes: flag }, { ...rolling, opponentTrait: trait, label }),
  attack: (type, { actor, trait, targets, fighting }) =>
    volunteering(typed(type, { actor, targets, trait }, {}, { ...fighting, secret: flag })),
  respond: (type, { actor, trait, target, companion, fighting }) =>
    fc.oneof(
      volunteering(typed(type, { actor, with: resisting }, { trait }, { ...fighting, opponent: target })),
      volunteering(typed(type, { actor, with: fc.constant('counter') }, { trait }, fighting)),
      typed(type, { actor, with: fc.constant('cover'), by: companion }),
      typed(type, { actor, with: fc.constant('none') }),
    ),
  help: (type, { actor, trait, attacked, boosts }) =>
    typed(type, { actor, target: attacked, with: resisting }, { trait }, boosts),
  act: (type, from) => typed(type, { actor: from.actor, parts: partsOf(from) }, { trait: from.trait }, from.rolling),
  heal: (type, { actor, skill, target, boosts }) =>
    typed(type, { actor, trait: skill('heal'), target }, {}, { ...boosts, cure }),
  allocate: (type, { actor, trait }) => typed(type, { actor, dice: shares(trait, int(0, 2)) }),
  repair: (type, { actor, skill, ailing, boosts }) =>
    typed(type, { actor, trait: skill('repair'), target: ailing }, {}, boosts),
  putOut: (type, { actor, trait, ailing, rolling }) => typed(type, { actor, target: ailing }, { trait }, rolling),
  wash: (type, { actor, ailing }) => typed(type, { actor, target: ailing }),
  wake: (type, { actor, ailing }) => typed(type, { actor, target: ailing }),
  summon: (type, { actor, self, skill, namesOf, boosts }) =>
    typed(
      type,
      { actor, trait: skill('summon'), summon: namesOf(self?.card.summons, 'golem') },
      {},
      { ...boosts, id: pick(['x', 'beast']) },
    ),
  dismiss: (type, { actor, companion }) =>
    fc.oneof(typed(type, { actor, target: companion }), typed(type, { actor, item: fc.constant('spear') })),
  useItem: (type, { actor, ailing }) => typed(type, { actor, item: fc.constant('potion') }, { target: ailing }),
  give: (type, { actor, self, namesOf, target }) =>
    typed(type, { actor, target, item: namesOf(self?.items, 'blade') }).map((give) => {
      const { quantity } = self?.items.find(({ name }) => name === give.item) ?? {};
      return defined({ ...give, quantity });
    }),
  discard: (type, { actor, self, namesOf }) =>
    typed(type, { actor, item: namesOf(self?.items, 'blade') }, {}, { quantity: int(1, 2) }),
  stow: (type, { actor, self, namesOf }) => typed(type, { actor, item: namesOf(self?.items, 'blade') }),
  unstow: (type, { actor, self, namesOf }) =>
    typed(type, {
      actor,
      item: namesOf(
        self?.items.filter(({ stowed }) => stowed),
        'blade',
      ),
    }),
  grantItem: (type, { target }) => typed(type, { target, item }),
  requestCheck: (type, { targets }) => typed(type, { who: targets, difficulty }, { label }),
  cancelCheck: (type, { crowd }) => typed(type, { who: crowd }),
  rest: (type, { targets }) => typed(type, {}, { who: targets }),
  advance: (type, { actor, trait }) => typed(type, { actor, trait }),
  applyStatus: (type, { target }) =>
    typed(
      type,
      { target, status: statusId },
      {},
      { turns: int(1, 3), difficulty, total: difficulty, environmental: flag },
    ),
  removeStatus: (type, { actor, self }) =>
    typed(type, { target: actor, status: fc.constant(self?.statuses[0]?.id ?? 'poison') }),
  defineStatus: (type) => typed(type, { status: definition }),
  addModifier: (type, { target }) => typed(type, { target, ...timed }, { turns: int(1, 2) }, scope),
  adjust: (type, { actor, trait }) => typed(type, { target: actor, dice: shares(trait, int(-2, 2)) }),
  editSheet: (type, { actor }) =>
    fc.tuple(actor, newcomer).map(([id, sheet]) => ({ type, target: id, sheet: { ...sheet, id } })),
  join: (type) => typed(type, { sheet: newcomer }),
  leave: (type, { target }) => typed(type, { target }),
  withdraw: (type, { target }) => typed(type, { target }),
  rejoin: (type, { absent }) => typed(type, { target: absent }),
};

// Statuses come from few other commands, and fighting has the most variations.
const TYPES = [
  ...Object.keys(BUILDERS),
  'applyStatus',
  'applyStatus',
  'attack',
  'respond',
  'respond',
  'act',
  'give',
  'useItem',
];
