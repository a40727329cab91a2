import { commonEvents } from '../../../core/model/common-events.js';
import { event, type EventOf, faceList, privateEvent, rollEvent, type SeenOf } from '../../../core/model/event.js';
import { LIMITS } from '../../../core/data/limits.js';
import { modifier } from '../../../core/model/modifier.js';
import { flag, list, name, nullable, oneOf, tally } from '../../../core/data/shapes.js';

const modifiers = list(modifier, 0, LIMITS.faces);

/** `trait` is `null` for a roll without one. A roll that `fizzled` failed without dice. */
const rolled = { trait: nullable(name), critical: flag, fumble: flag, fizzled: flag };

/** What changed the number of dice: the one-die rule, blindness, a pump. */
const numbers = { diceModifiers: modifiers };

const targets = list(name, 0, LIMITS.actors);
const response = oneOf('defend', 'dodge');

/** Every type of event in Risus. On counted rolls `total` is the number of adjusted faces that succeed. */
export const eventKinds = [
  ...commonEvents,
  event('sideTurnStarted', { side: name }),
  event('withdrew', { actor: name }),
  event('rejoined', { actor: name }),
  event('waited', { actor: name }),
  event('rested', { actor: name }),

  // `status` is the one that the check is against, where the rules called for it.
  rollEvent(
    'checked',
    { ...rolled, label: nullable(name), status: nullable(name), success: nullable(flag) },
    { ...numbers, difficulty: nullable(tally) },
  ),
  // `success` is `null` on a tie.
  rollEvent('contested', { ...rolled, label: nullable(name), opponent: name, success: nullable(flag) }, numbers),
  // `laterTotal` holds against all targets but the first, where item bonuses count for one only.
  rollEvent('attacked', { ...rolled, targets, isCounter: flag }, { ...numbers, laterTotal: nullable(tally) }),
  rollEvent('responded', { ...rolled, with: response, by: name }, numbers),
  event('covered', { actor: name, target: name }),
  rollEvent('helped', { ...rolled, target: name, with: nullable(response) }, numbers),
  // `total` is the sum of the sixes.
  rollEvent('teamRolled', { ...rolled, target: name }, numbers),
  rollEvent('acted', { ...rolled, label: nullable(name) }, numbers),
  event(
    'partResolved',
    { actor: name, part: oneOf('check', 'attack', 'heal', 'buff'), label: nullable(name), targets, success: flag },
    { modifiers, total: tally, difficulty: tally, successes: nullable(tally) },
  ),

  // Unless it is `counted`, `total` is a sum, and `successes` a share of it.
  rollEvent('healRolled', { ...rolled, target: name, counted: flag }, { ...numbers, successes: tally }),
  rollEvent('repairRolled', { ...rolled, target: name, success: flag }, numbers),
  rollEvent('putOutRolled', { ...rolled, target: name, status: name, success: flag }, numbers),
  event('tended', { actor: name, target: name, cure: oneOf('water', 'waking') }),
  rollEvent('summonRolled', { ...rolled, success: flag }, { ...numbers, summon: name, successes: tally }),
  event('summoned', { actor: name, by: name }),
  event('conjured', { actor: name, item: name }, { bonus: tally }),
  event('dismissed', { actor: name, target: nullable(name), item: nullable(name) }),
  privateEvent('allocationOpened', { actor: name, amount: tally, summon: nullable(name) }),

  privateEvent('traitDrawn', { actor: name, dice: name, faces: faceList, trait: name }),
  event(
    'diceLost',
    { actor: name, cause: oneOf('attack', 'contest', 'status', 'summon', 'pump'), status: nullable(name) },
    { trait: name, amount: tally, left: tally },
  ),
  event('diceRestored', { actor: name }, { trait: name, amount: tally, left: tally }),
  privateEvent('adjusted', { actor: name, trait: name, amount: tally, left: tally }),
  privateEvent('statusEased', { actor: name, status: name, level: tally }),
  event('itemUsed', { actor: name, target: name, item: name }),
  event('itemGiven', { actor: name, target: name, item: name }),
  rollEvent('advancementRolled', { trait: name, success: flag }),
] as const;

/**
 * Something that happened in a Risus game.
 * @useDeclaredType
 */
export type RisusEvent = EventOf<typeof eventKinds>;

/**
 * A {@link RisusEvent} as a seat gets it.
 * @useDeclaredType
 */
export type SeenRisusEvent = SeenOf<typeof eventKinds>;
