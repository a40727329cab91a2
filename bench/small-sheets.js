// Generated sheets with a few options each, like a GM's monsters. The constants of advice were tuned on these.

function risusSheet({ between, oneOf }) {
  const fight = { name: 'fight', dice: between(3, 5), ...oneOf({}, {}, {}, { inflicts: oneOf('poison', 'burning') }) };
  const second = { name: 'second', dice: between(2, 4) };
  const summons = [{ name: 'beast', kind: 'creature', traits: [{ name: 'claws', dice: 4 }] }];
  const role = oneOf(
    { traits: [fight, second] },
    { traits: [fight, second, { name: 'third', dice: between(1, 3) }] },
    { traits: [fight, { ...second, tags: ['heal'] }] },
    { traits: [fight, { name: 'second', dice: between(4, 5), tags: ['summon'] }], summons },
  );
  const item = { name: 'gear', bonuses: { [oneOf('attack', 'defend', 'dodge')]: between(1, 2) } };
  return { ...role, items: oneOf([], [item]) };
}

function dolaSheet({ between, oneOf }) {
  const attributes = Object.fromEntries(['str', 'dex', 'con', 'int', 'wis'].map((name) => [name, between(8, 15)]));
  const melee = { kind: 'melee', damage: oneOf('1d6', '1d8', '1d10', '1d12') };
  const ranged = { kind: 'ranged', damage: oneOf('1d4', '1d6', '1d8'), range: between(3, 6) };
  const poison = { id: 'poisoned', kind: 'debuff', turns: 3, effects: [{ type: 'ongoingDamage', amount: '1d3' }] };
  const spell = { save: oneOf('dex', 'con'), range: between(3, 6) };
  const skills = oneOf(
    [],
    [],
    [{ id: 'mend', mp: 3, heal: '1d8+2', range: 3 }],
    [{ id: 'storm', mp: 4, prepare: 1, spell: { ...spell, damage: '3d6', maxTargets: 2 } }],
    [{ id: 'bolt', mp: 2, spell: { ...spell, damage: '2d6', maxTargets: 1 } }],
    [{ id: 'venom', mp: 2, spell: { ...spell, damage: '1d4', maxTargets: 1, status: poison } }],
  );
  const equipment = [{ id: 'weapon', slot: 'both-hands', attack: oneOf(melee, ranged) }];
  const items = oneOf([], [], [{ id: 'salve', use: { heal: '2d4' } }]);
  return { attributes, hp: between(10, 20), mp: 6, skills, equipment, items, position: [between(2, 4), 0] };
}

export const SMALL_SHEETS = { risus: risusSheet, dola: dolaSheet };
