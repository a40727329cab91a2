import fc from 'fast-check';
import { ATTRIBUTES } from 'trpg-rules/dola';

const pick = (options) => fc.constantFrom(...options);
const int = (min, max) => fc.integer({ min, max });
const rarely = (arbitrary) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, arbitrary);
const defined = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));

/** Objects with all of `required`, about half of `common`, and a few of `rare`. */
const shape = (required, common = {}, rare = {}) =>
  fc
    .record({
      ...required,
      ...Object.fromEntries(
        Object.entries(common).map(([key, value]) => [key, fc.option(value, { nil: undefined, freq: 2 })]),
      ),
      ...Object.fromEntries(Object.entries(rare).map(([key, value]) => [key, rarely(value)])),
    })
    .map(defined);
const typed = (type, required = {}, common = {}, rare = {}) =>
  shape({ type: fc.constant(type), ...required }, common, rare);
const some = (arbitrary, maxLength) => fc.uniqueArray(arbitrary, { selector: (entry) => entry.id, maxLength });

const attribute = pick(ATTRIBUTES);
const notation = pick(['1', '1d4', '1d6', '2d4+1', '1d4-2', '2d6kh1', '1d4+(@str-10)/2']);
const damageType = pick(['cold', 'fire']);
const position = fc.tuple(int(-2, 2), int(-2, 2));
const labels = fc.subarray(['attack', 'defence', 'save', 'check', 'melee', 'dex', 'cold'], { minLength: 1 });
const scope = { on: labels, unless: labels };

const effects = fc.array(
  fc.oneof(
    typed('modifier', { value: int(-3, 3) }, {}, scope),
    typed('attribute', { attribute, value: int(-4, 4) }),
    typed('advantage', {}, {}, scope),
    typed('disadvantage', {}, {}, scope),
    typed('movement', { value: int(-2, 2) }),
    typed('damageDealt', { value: int(-2, 2) }, {}, scope),
    typed('damageTaken', {}, { percent: pick([0, 50, 200]), value: int(-2, 2) }, scope),
    typed('ongoingDamage', { amount: notation }, { damageType }),
    typed('regeneration', { amount: notation }),
    typed('forbid', { what: pick(['move', 'action', 'skills']) }),
  ),
  { maxLength: 2 },
);

const statusId = pick(['poison', 'haste', 'curse']);
const deed = pick(['hit', 'miss', 'dodge', 'takeDamage', 'fall', 'fumble', 'natural20', 'passCheck', 'useSkill']);
const payload = fc.oneof(
  shape({ damage: notation }, { damageType }),
  shape({ heal: notation }),
  shape({ restoreMp: notation }),
  shape({ status: fc.oneof(statusId, shape({ id: statusId, turns: int(1, 2) })) }),
);
const trigger = fc
  .tuple(
    fc.oneof(
      shape({ on: deed, to: pick(['self', 'other']) }),
      shape({
        on: fc.oneof(deed, pick(['turnStart', 'shortRest'])),
        to: pick(['self', 'allies', 'foes']),
        radius: int(0, 3),
      }),
    ),
    payload,
  )
  .map(([when, what]) => ({ ...when, ...what }));
const triggers = fc.array(trigger, { minLength: 1, maxLength: 2 });
const status = shape(
  { id: statusId, effects },
  { kind: pick(['buff', 'debuff']), turns: int(1, 3) },
  { stacks: fc.boolean(), until: pick(['shortRest', 'longRest']), triggers },
);

const milestone = shape({
  on: pick(['hit', 'miss', 'dodge', 'takeDamage', 'fall', 'fumble', 'natural20', 'passCheck', 'useSkill', 'shortRest']),
  count: int(1, 3),
});
const condition = fc.oneof(
  typed('hpAtMost', { percent: int(0, 100) }),
  typed('inCombat'),
  typed('unarmed'),
  typed('hasStatus', { status: statusId }),
);
const feature = shape(
  { id: pick(['grit', 'luck']), effects },
  { when: condition, gain: milestone, lose: milestone, triggers },
);

const attack = shape(
  { damage: notation },
  { kind: pick(['melee', 'ranged']) },
  { range: int(1, 4), maxTargets: int(1, 2), damageType, status },
);
const spell = shape(
  {},
  { damage: notation, save: attribute },
  { range: int(1, 5), maxTargets: int(1, 3), damageType, status: fc.oneof(status, statusId), radius: int(0, 2) },
);
const costs = { mp: int(0, 3), prepare: int(0, 2) };

/** Skills of every kind. */
export const skill = fc.oneof(
  shape({ id: fc.constant('bolt'), spell }, costs),
  shape({ id: fc.constant('smite'), attack }, costs),
  shape({ id: fc.constant('mend'), heal: notation }, costs, {
    range: int(0, 3),
    radius: int(0, 1),
    cures: fc.array(statusId, { maxLength: 2 }),
  }),
  shape({ id: fc.constant('chant'), status }, costs),
);

const gear = (id, slot, more = {}) =>
  shape(
    { id: fc.constant(id), slot: fc.constant(slot), durability: int(1, 3), ...more },
    { weight: int(0, 3) },
    {
      equipped: fc.constant(false),
      bonuses: shape({}, { str: int(-1, 2), con: int(-1, 2) }),
      effects,
      skills: some(skill, 1),
      meta: fc.constant({ picture: 'gear.png' }),
    },
  );
const supply = (id, more) => shape({ id: fc.constant(id), ...more }, { quantity: int(1, 3), weight: int(0, 1) });
const stone = supply('stone', { stone: attribute });
const item = fc.oneof(
  gear('sword', 'both-hands', { attack }),
  gear('dagger', 'hand', { attack }),
  gear('shield', 'hand', { hp: int(0, 4) }),
  gear('mail', 'armour', { hp: int(1, 6) }),
  gear('hat', 'head', { hp: int(0, 2) }),
  supply('potion', { use: shape({ heal: notation }, { restoreMp: notation }) }),
  supply('bomb', { use: fc.oneof(shape({ spell }), shape({ attack })) }),
  stone,
);

const sheet = (id, side) =>
  shape(
    {
      id: fc.constant(id),
      name: fc.constant(id),
      side,
      attributes: fc.record(Object.fromEntries(ATTRIBUTES.map((key) => [key, int(6, 16)]))).map(defined),
      skills: some(skill, 3),
      equipment: some(item, 5),
    },
    {
      npc: fc.boolean(),
      hp: int(1, 20),
      mp: int(0, 8),
      owner: pick(['p1', 'p2']),
      drops: some(fc.oneof(stone, item), 2),
    },
    {
      group: fc.constant('pack'),
      movement: int(0, 4),
      features: some(feature, 2),
      statuses: some(status, 1),
      hidden: fc.boolean(),
      revealed: fc.boolean(),
      meta: fc.constant({ token: 7 }),
      definitions: some(status, 2),
    },
  );

const rules = shape(
  {},
  { grid: pick(['square', 'hex']) },
  {
    preset: pick(['standard', 'everyoneRolls']),
    npcsRoll: fc.boolean(),
    npcRoll: int(5, 15),
    spellTarget: pick(['rolled', 'flat']),
    halfDamage: pick(['down', 'up']),
    unarmedDamage: notation,
    fumbleOn: int(0, 10),
    fumbleWear: int(0, 2),
    repairWear: int(0, 2),
    healEquipment: fc.boolean(),
    movement: int(0, 4),
    leavingCost: int(0, 3),
    carryPerCon: int(0, 3),
    defaultHp: int(1, 20),
    defaultWeight: int(0, 2),
    enhanceTownLevel: int(0, 5),
    enhanceDice: notation,
    shortRestMinutes: int(1, 90),
  },
);

const terrain = shape({
  kind: pick(['wall', 'wall', 'difficult', 'open']),
  cells: fc.array(position, { maxLength: 5 }),
});

const anySide = pick(['party', 'foes', 'beasts']);

/** Two to six actors of at least two sides, mostly on a small map, and house rules. */
export const setups = fc
  .record({
    sheets: fc.tuple(
      ...['a', 'b', 'c', 'd', 'e', 'f'].map((id, i) => sheet(id, i < 2 ? fc.constant(['party', 'foes'][i]) : anySide)),
    ),
    count: int(2, 6),
    cells: fc.option(fc.uniqueArray(position, { selector: String, minLength: 6, maxLength: 6 }), { freq: 4 }),
    rules,
  })
  .map(({ sheets, count, cells, rules }) => ({
    actors: sheets.slice(0, count).map((actor, i) => (cells ? { ...actor, position: cells[i] } : actor)),
    rules,
  }));

const flag = fc.boolean();
const edge = { advantage: flag, disadvantage: flag, bonus: int(-3, 3), secret: flag };
const log = fc.array(shape({ activity: pick(['sleep', 'read', 'watch', 'fight']), minutes: pick([0, 30, 61, 480]) }), {
  maxLength: 4,
});
const newcomer = fc
  .tuple(pick(['x', 'y', 'z']), sheet('x', anySide), rarely(position))
  .map(([id, sheet, position]) => defined({ ...sheet, id, position }));

/** Plausible commands of every type, legal or not. Each is built only when it is drawn, which keeps long play quick. */
export function commands(state) {
  const ids = state.actors.length > 0 ? state.actors.map(({ id }) => id) : ['nobody'];
  const onTurn = state.order[state.turn]?.actors ?? [];
  return fc.tuple(pick([...ids, ...onTurn, ...onTurn, ...onTurn]), pick(TYPES)).chain(([id, type]) => {
    const self = state.actors.find((actor) => actor.id === id);
    const among = (entries, fallback) => pick(entries?.length > 0 ? entries.map((entry) => entry.id) : [fallback]);
    const owned = (test = () => true) => among(self?.items.filter(test), 'sword');
    const actor = fc.constant(id);
    const target = pick(ids);
    return BUILDERS[type](type, {
      self,
      actor,
      target,
      among,
      owned,
      targets: fc.uniqueArray(target, { minLength: 1, maxLength: Math.min(2, ids.length) }),
      known: among(self && [...self.sheet.skills, ...self.items.flatMap((entry) => entry.skills)], 'bolt'),
      repairs: pick(repairsIn(state)),
      loot: among(
        state.actors.flatMap((other) => (other.defeated ? other.drops : [])),
        'stone',
      ),
    });
  });
}

function repairsIn({ actors }) {
  const repairs = actors.flatMap(({ id, items }) =>
    items.filter(({ hp, maxHp }) => hp < maxHp).map((entry) => [{ actor: id, equipment: entry.id }]),
  );
  return [[{ actor: 'a', equipment: 'mail' }], ...repairs];
}

const isGear = (entry) => entry.slot !== null;
const few = (arbitrary) => fc.array(arbitrary, { maxLength: 2 });

const BUILDERS = {
  startCombat: (type, { targets }) => typed(type, {}, {}, { secret: flag, who: targets }),
  withdraw: (type, { target }) => typed(type, { target }),
  rejoin: (type, { target }) => typed(type, { target }),
  setTurnOrder: (type, { targets }) => typed(type, { order: targets }),
  requestCheck: (type, { targets }) =>
    typed(type, { who: targets, attribute: pick(['str', 'dex']), difficulty: int(10, 30) }, { label: pick(['climb']) }),
  cancelCheck: (type, { targets }) => typed(type, { who: targets }),
  damage: (type, { targets }) =>
    fc.oneof(
      typed(type, { targets, amount: pick([3, '1d6']) }, { damageType }, { secret: flag }),
      typed(type, { targets, amount: pick(['2d4']), save: attribute, difficulty: int(10, 30) }, { damageType }),
    ),
  setTerrain: (type) => terrain.map((fields) => ({ type, ...fields })),
  endCombat: (type) => typed(type),
  endTurn: (type, { actor }) => typed(type, {}, { actor }),
  check: (type, { actor }) =>
    typed(type, { actor, attribute: fc.oneof(pick(['str', 'dex']), attribute) }, { difficulty: int(10, 30) }, edge),
  contest: (type, { actor, target }) =>
    typed(type, { actor, opponent: target, attribute }, { against: attribute }, { ...edge, opponentAdvantage: flag }),
  attack: (type, { actor, targets, owned }) =>
    typed(
      type,
      { actor, targets },
      { using: owned((entry) => entry.attack) },
      { ...edge, targetDisadvantage: flag, unarmed: flag, free: flag },
    ),
  useSkill: (type, { actor, targets, known }) =>
    typed(type, { actor, skill: known }, { targets }, { ...edge, at: position, free: flag }),
  prepare: (type, { actor, known }) => typed(type, { actor, skill: known }),
  cancelPreparation: (type, { actor }) => typed(type, { actor }),
  move: (type, { actor, self }) =>
    self?.position ? typed(type, { actor, to: position }) : typed(type, { actor }, { steps: int(1, 3), leaving: flag }),
  improvise: (type, { actor }) =>
    typed(
      type,
      { actor, description: fc.constant('swings from the rafters') },
      { attribute },
      { difficulty: int(10, 30) },
    ),
  useItem: (type, { actor, target, owned }) =>
    typed(type, { actor, item: owned((entry) => entry.use) }, { target }, { at: position }),
  equip: (type, { actor, owned }) =>
    typed(type, { actor }, { hands: few(owned(isGear)) }, { wear: few(owned(isGear)), remove: few(owned(isGear)) }),
  give: (type, { actor, target, owned }) => typed(type, { actor, target, item: owned() }, {}, { quantity: int(1, 3) }),
  pickUp: (type, { actor, target, loot }) => typed(type, { actor, target, item: loot }),
  discard: (type, { actor, owned }) => typed(type, { actor, item: owned() }),
  enhance: (type, { actor, owned }) =>
    typed(type, { actor, equipment: owned(isGear), stone: owned((entry) => entry.stone) }, { townLevel: int(3, 6) }),
  learn: (type, { actor }) => typed(type, { actor, skill, mentor: fc.constant('sage') }),
  rest: (type, { targets, repairs }) =>
    typed(type, { kind: pick(['short', 'short', 'long']) }, { repair: repairs }, { who: targets, log }),
  setTown: (type) => typed(type, { level: int(0, 6) }),
  defineStatus: (type) => typed(type, { status }),
  applyStatus: (type, { target }) =>
    typed(type, { target, status: fc.oneof(statusId, status) }, { turns: int(1, 3) }, { level: int(1, 2) }),
  removeStatus: (type, { actor, among, self }) =>
    typed(type, { target: actor, status: among(self?.statuses, 'poison') }),
  addModifier: (type, { target }) =>
    typed(type, { target, name: pick(['cover', 'fog']), value: int(-3, 3) }, { turns: int(1, 2) }, scope),
  adjust: (type, { target }) => typed(type, { target, hp: int(-25, 10) }, { mp: int(-5, 5) }, { position }),
  grantItem: (type, { target }) => typed(type, { target, item }),
  grantFeature: (type, { target }) => typed(type, { target, feature }),
  removeFeature: (type, { actor, among, self }) =>
    typed(type, { target: actor, feature: among(self?.features, 'grit') }),
  editSheet: (type, { actor }) =>
    fc.tuple(actor, newcomer).map(([id, sheet]) => ({ type, target: id, sheet: { ...sheet, id } })),
  join: (type) => typed(type, { sheet: newcomer }),
  leave: (type, { target }) => typed(type, { target }),
};

// Rests and picking up are refused in most states, and so are tried more often.
const TYPES = [...Object.keys(BUILDERS), 'rest', 'rest', 'pickUp', 'enhance', 'rejoin', 'check', 'useSkill'];
