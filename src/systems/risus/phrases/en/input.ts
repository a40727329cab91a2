import { ATTACK_VERBS, commonCommands, START_COMBAT_VERBS } from '../../../../text/en/common-commands.js';
import type { RisusPhrases } from '../types.js';

const RESISTING = {
  defend: ['defend', 'defends', 'defence', 'defense', 'block', 'blocks', 'parry', 'parries'],
  dodge: ['dodge', 'dodges', 'evade', 'evades'],
};
const ON = ['on _', 'at _', '_'];

/** How players type Risus's commands in English. */
export const input: RisusPhrases['input'] = {
  fillers: ['use', 'uses'],
  none: { trait: ['without a trait', 'no trait', 'with no trait', 'without trait'] },
  fields: {
    pump: ['pump _', 'pumping _', 'pumped _'],
    lucky: ['lucky shot', 'lucky'],
    withoutTools: ['without tools', 'no tools'],
    inappropriate: ['inappropriate'],
    volunteer: ['volunteer _'],
    stakes: ['for stakes', 'stakes'],
    total: ['total _'],
    environmental: ['environmental'],
  },
  synonyms: {
    response: { ...RESISTING, counter: ['counterattack'], cover: ['cover'], none: ['take the hit'] },
    trait: { life: ['Life'], hp: ['HP'] },
    side: { party: ['party', 'players'], foes: ['enemy', 'enemies'] },
    status: {
      poison: ['poisoned'],
      sleep: ['asleep', 'falls asleep'],
      paralysis: ['paralysed', 'paralyzed'],
      malfunction: ['malfunctions'],
      deafness: ['deaf', 'deafened'],
      blindness: ['blind', 'blinded'],
      nausea: ['nauseated'],
      burning: ['on fire', 'burns', 'catches fire'],
      petrification: ['petrified'],
      exhaustion: ['exhausted'],
    },
  },
  commands: {
    ...commonCommands,
    contest: {
      title: 'Contest',
      verbs: ['challenge', 'challenges', 'contest', 'contests'],
      fields: { opponent: ['against _', 'vs _', '_'], opponentTrait: ['who rolls _'] },
    },
    attack: {
      verbs: ATTACK_VERBS,
      fields: { targets: ON },
      fillers: ['both'],
    },
    respond: {
      verbs: ['respond', 'responds'],
      values: {
        with: {
          ...RESISTING,
          counter: [
            'counterattack',
            'counterattacks',
            'counter',
            'counters',
            'counter attack',
            'strike back',
            'hit back',
          ],
          cover: ['cover', 'covers'],
          none: ['take the hit', 'takes the hit', 'take it'],
        },
      },
      fields: { opponent: ['against _', '_'], by: ['let _', 'have _', 'by _'] },
      fillers: ['attack', 'it'],
    },
    help: {
      verbs: ['help', 'helps', 'assist', 'assists', 'aid', 'aids'],
      values: { with: RESISTING },
      fields: { opponent: ['against _'] },
    },
    act: { verbs: ['combined action'] },
    heal: {
      verbs: ['heal', 'heals', 'cure', 'cures', 'treat', 'treats'],
      fields: { target: ON },
      fillers: ['cast', 'casts'],
    },
    allocate: {
      title: 'Allocate dice',
      verbs: ['allocate', 'allocates', 'assign', 'put'],
      impliedBy: ['dice'],
      fillers: ['die', 'dice', 'in', 'into', 'on', 'all'],
    },
    repair: { verbs: ['repair', 'repairs', 'fix', 'fixes'] },
    putOut: {
      title: 'Put out a fire',
      verbs: ['put out', 'puts out', 'extinguish', 'extinguishes'],
      fields: { target: ON },
      fillers: ['fire', 'flames'],
    },
    wash: { title: 'Douse with water', verbs: ['douse', 'douses', 'wash', 'washes'], fillers: ['water'] },
    wake: { verbs: ['wake', 'wakes'], fillers: ['up'] },
    summon: { verbs: ['summon', 'summons', 'conjure', 'conjures'] },
    dismiss: { verbs: ['dismiss', 'dismisses', 'unsummon'] },
    useItem: { title: 'Use an item', verbs: ['use', 'uses', 'drink', 'drinks', 'eat', 'eats'], fields: { target: ON } },
    discard: { title: 'Discard an item', verbs: ['discard', 'discards', 'throw away', 'throws away', 'drop', 'drops'] },
    stow: { title: 'Stow an item', verbs: ['stow', 'stows', 'put away', 'puts away', 'sheathe', 'sheathes'] },
    unstow: { title: 'Take out an item', verbs: ['take out', 'takes out', 'unstow', 'draw', 'draws'] },
    wait: { verbs: ['wait', 'waits', 'pass', 'passes', 'skip', 'do nothing'], fillers: ['turn'] },
    advance: { title: 'Advance a trait', verbs: ['advance', 'advances', 'improve'] },

    startCombat: {
      verbs: START_COMBAT_VERBS,
      fields: { first: ['_ first', '_ goes first', '_ go first'], who: ['between _', '_'] },
    },
    endTurn: { verbs: ['end the turn', 'end turn', 'end of turn', 'next turn', 'next'] },
    rest: { verbs: ['rest', 'rests'], fillers: ['let', 'take', 'takes', 'everyone', 'everybody', 'all', 'party'] },
    adjust: { verbs: ['adjust'], signed: ['dice'], impliedBy: ['dice'], fillers: ['by', 'die', 'dice'] },
    requestCheck: {
      title: 'Ask for a check',
      verbs: ['call for', 'ask', 'request'],
      fillers: ['check', 'from', 'roll'],
    },
    cancelCheck: { title: 'Call off a check', verbs: ['call off', 'cancel'], fillers: ['check'] },
    rejoin: { title: 'Bring into the fight', verbs: ['return', 'returns', 'rejoin', 'rejoins'], fillers: ['fight'] },
  },
};

/** What the fields of Risus's commands are called. */
export const fields = {
  trait: 'trait',
  with: 'response',
  by: 'companion',
  cure: 'status to cure',
  dice: 'dice for each trait',
  summon: 'summon',
  pump: 'pump',
  lucky: 'lucky shot',
  withoutTools: 'lack of tools',
  team: 'team',
  inappropriate: 'inappropriate trait',
  volunteer: 'volunteer',
  opponentTrait: "opponent's trait",
  stakes: 'stakes',
  first: 'first side',
  total: 'total',
  environmental: 'environmental cause',
  parts: 'parts',
  id: "summon's identity",
};
