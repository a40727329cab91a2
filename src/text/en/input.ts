import type { HostingCommand } from '../../game/model/commands.js';
import type { LanguageInput } from '../input/words.js';

// prettier-ignore
const NUMBERS = [
  'zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve',
];

/** How players type in English, whatever the system. */
export const input: LanguageInput<HostingCommand['type']> = {
  me: ['I', 'me'],
  self: ['myself', 'self', 'himself', 'herself', 'itself', 'themselves', 'themself'],
  plurals: (name) => [`${name}s`, `${name}es`],
  possessives: ['s'],
  notBeforeTarget: ['with', 'w', 'using', 'for', 'of'],
  followsSubject: (word) => /^(?:will|ll|going|(?:.*[^s])?s)$/.test(word),
  numbers: NUMBERS.map((word) => [word]),
  // prettier-ignore
  fillers: [
    'the', 'a', 'an', 'and', 'with', 'using', 'to', 'for', 'of', 's', 'my', 'his', 'her', 'its', 'their', 'please',
    'will', 'll', 'now', 'try', 'tries', 'want', 'wants', 'ok', 'okay', 'm', 'am', 'going', 'd like', 'would like', 'let s', 'again', 'w',
    'that', 'this',
  ],
  fields: {
    secret: ['in secret', 'secret', 'secretly'],
    difficulty: ['difficulty _', 'DC _', 'against difficulty _', 'against _', 'vs _', 'at difficulty _'],
    turns: ['_ turns', '_ turn', '_ rounds', '_ round'],
    quantity: ['×_', 'x _', '_ x', '_'],
    sameDice: ['same dice'],
  },
  commands: {
    roll: { verbs: ['enter the faces', 'faces', 'roll', 'rolled', 'got'], impliedBy: ['faces'] },
    cancelRoll: { verbs: ['cancel the roll', 'cancel roll'] },
    undo: { verbs: ['undo', 'take back', 'take that back'], fillers: ['last', 'command', 'step'] },
    rewind: { verbs: ['rewind', 'go back'], fillers: ['step'], fields: { to: ['_'] } },
    reveal: {
      verbs: ['reveal', 'show'],
      fillers: ['numbers'],
      values: { numbers: { false: ['without numbers', 'appear', 'appears'] } },
    },
    hide: { verbs: ['hide', 'conceal'] },
    reseed: { verbs: ['new seed', 'reseed'], fillers: ['give', 'dice'] },
    amend: { verbs: ['amend'], values: { command: { null: ['drop'] } }, fields: { step: ['step _'] } },
  },
};

/** What the fields that all systems have are called. */
export const fields = {
  actor: 'character',
  target: 'target',
  targets: 'target',
  opponent: 'opponent',
  who: 'participants',
  item: 'item',
  status: 'status',
  difficulty: 'difficulty',
  label: 'label',
  secret: 'secret roll',
  turns: 'duration',
  quantity: 'quantity',
  value: 'modifier',
  name: 'name',
  side: 'side',
  sheet: 'sheet',
  faces: 'dice faces',
  to: 'destination',
  step: 'step',
  command: 'command',
};
