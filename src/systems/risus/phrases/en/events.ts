import { lookUp } from '../../../../core/data/json.js';
import {
  against,
  count,
  dice,
  lasting,
  list,
  outcome,
  placing,
  possessive,
  sentence,
  signed,
} from '../../../../text/en/grammar.js';
import { en as language } from '../../../../text/en/index.js';
import { isOnSelf, type PhraseContext } from '../../../../text/context.js';
import { facesOnly, causeOf, counted, isLife, sourceIn, summed } from '../roll.js';
import type { RisusPhrases } from '../types.js';
import { pile, using, words } from './rolls.js';

const about = (label: string | null) => (label === null ? '' : ` (${label})`);

const anOrA = (word: string) => `${/^[aeiou]/i.test(word) ? 'an' : 'a'} ${word}`;

/** The target of something that can also be done to oneself. */
const whom = (e: { actor: string; target?: string }, t: PhraseContext) =>
  e.target === e.actor ? 'themselves' : t.actor(e.target);

/** `2 Fencing dice`, or `2 HP`. */
const ofTrait = (amount: number, trait: string) =>
  isLife(trait) ? `${amount} ${trait === 'hp' ? 'HP' : 'life'}` : count(amount, `${trait} die`, `${trait} dice`);

const CAUSES = {
  attack: '',
  contest: ' in the contest',
  status: '',
  summon: ' for the summon',
  summonLost: ' as the summon falls',
  pump: ' for pumping',
};

const AFFLICTIONS = {
  poison: 'is poisoned',
  sleep: 'falls asleep',
  paralysis: 'is paralysed',
  malfunction: 'malfunctions',
  deafness: 'is deafened',
  blindness: 'is blinded',
  nausea: 'is nauseated',
  acid: 'is covered in acid',
  burning: 'is set on fire',
  petrification: 'is turned to stone',
  exhaustion: 'is exhausted',
};

export const events: RisusPhrases['events'] = {
  statusApplied(e, t) {
    const { level = 1 } = e;
    const affliction = lookUp(AFFLICTIONS, e.status);
    if (affliction === undefined) return language.events.statusApplied(e, t);
    return `${t.actor(e.actor)} ${affliction}${level > 1 ? ` (level ${level})` : ''}${lasting(e.turns)}.`;
  },
  sideTurnStarted: (e, t) => `It is ${possessive(t.word('sides', e.side))} turn.`,
  withdrew: (e, t) => `${t.actor(e.actor)} withdraws from the fight.`,
  rejoined: (e, t) => `${t.actor(e.actor)} rejoins the fight.`,
  waited: (e, t) => `${t.actor(e.actor)} waits.`,
  rested: (e, t) => `${t.actor(e.actor)} rests.`,

  checked(e, t) {
    const check = e.status === null ? `a check${about(e.label)}` : `${anOrA(t.name('status', e.status))} check`;
    const deed = `${t.actor(e.actor)} makes ${check}`;
    return sentence(
      deed + using(e.trait) + against(e.difficulty),
      ...summed(words, e, t),
      !e.fizzled && outcome(e.success, t, e),
    );
  },
  contested: (e, t) =>
    sentence(
      `${t.actor(e.actor)} rolls${e.trait ? ` ${e.trait}` : ''} in a contest${about(e.label)} with ${t.actor(e.opponent)}`,
      ...summed(words, e, t),
      placing(e.success, t, e),
    ),
  attacked: (e, t) =>
    sentence(
      `${t.actor(e.actor)} ${e.isCounter ? 'counterattacks' : 'attacks'} ${t.actors(e.targets)}${using(e.trait)}`,
      ...summed(words, e, t),
      typeof e.laterTotal === 'number' && `${e.laterTotal} against each target after the first`,
    ),
  responded: (e, t) =>
    sentence(
      `${t.actor(e.actor)} ${e.with === 'defend' ? 'defends' : 'tries to dodge'}${using(e.trait)}`,
      ...summed(words, e, t),
    ),
  covered: (e, t) => `${t.actor(e.actor)} steps in to cover ${t.actor(e.target)}.`,
  helped: (e, t) =>
    sentence(
      `${t.actor(e.actor)} ${e.trait ? `uses ${e.trait} to help` : 'helps'} ${t.actor(e.target)}${e.with ? ` ${e.with}` : ''}`,
      ...counted(words, e, t),
    ),
  teamRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} backs up ${t.actor(e.target)}${using(e.trait)}`,
      facesOnly(words, e, t),
      e.total !== undefined && (e.total === 0 ? 'no sixes' : `sixes add ${t.strong(e.total)}`),
    ),
  acted: (e, t) =>
    sentence(
      `${t.actor(e.actor)} attempts a combined action${about(e.label)}${using(e.trait)}`,
      ...summed(words, e, t),
    ),
  partResolved(e, t) {
    const { modifiers = [], total } = e;
    const target = isOnSelf(e.actor, e.targets) ? 'themselves' : t.actors(e.targets);
    const part = {
      check: `check${about(e.label)}`,
      attack: `attack on ${target}`,
      heal: `healing of ${target}`,
      buff: `buff for ${target}`,
      summon: 'summoning',
      repair: `repair of ${target}`,
      putOut: `attempt to put out the fire on ${target}`,
      wake: `attempt to wake ${target}`,
    };
    const terms = t.terms(modifiers, sourceIn(words, e, t));
    return sentence(
      `${possessive(t.actor(e.actor))} ${part[e.part]}`,
      total !== undefined && `${terms && `the dice${terms} = `}${t.strong(total)}${against(e.difficulty)}`,
      outcome(e.success, t),
      typeof e.successes === 'number' && `${e.part === 'summon' ? 'worth' : 'heals'} ${dice(e.successes)}`,
    );
  },

  healRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} heals ${whom(e, t)}${using(e.trait)}`,
      ...(e.counted ? counted : summed)(words, e, t),
      e.successes !== undefined &&
        !e.fizzled &&
        (!e.counted || e.successes !== e.total) &&
        `worth ${dice(e.successes)}`,
    ),
  repairRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} tries to repair ${whom(e, t)}${using(e.trait)}`,
      ...counted(words, e, t),
      e.total === undefined && !e.fizzled && outcome(e.success, t, e),
    ),
  putOutRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} tries to put out the fire on ${whom(e, t)}${using(e.trait)}`,
      ...summed(words, e, t),
      !e.fizzled && outcome(e.success, t, e),
    ),
  tended: (e, t) =>
    `${t.actor(e.actor)} ${e.cure === 'water' ? `douses ${whom(e, t)} with water` : `wakes ${whom(e, t)}`}.`,
  summonRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} ${e.summon ? `tries to summon ${e.summon}` : 'attempts a summoning'}${using(e.trait)}`,
      ...counted(words, e, t),
      e.successes === undefined
        ? !e.fizzled && outcome(e.success, t, e)
        : e.successes !== e.total && `capped at ${dice(e.successes)}`,
    ),
  summoned: (e, t) =>
    `${t.actor(e.actor)} appears${e.by === undefined ? '' : ` at ${possessive(t.actor(e.by))} call`}.`,
  summonAllocated: (e, t) =>
    `${t.actor(e.actor)} has ${list(e.traits.map((trait) => ofTrait(trait.dice, trait.name)))}.`,
  conjured: (e, t) => `${t.actor(e.actor)} summons ${e.item}${e.bonus === undefined ? '' : ` (${signed(e.bonus)})`}.`,
  dismissed: (e, t) => `${t.actor(e.actor)} dismisses ${e.item ?? (e.target ? t.actor(e.target) : 'a summon')}.`,
  allocationOpened: (e, t) =>
    `${t.actor(e.actor)} has ${dice(e.amount)} ${e.summon === null ? 'of healing to allocate' : `to allocate among ${possessive(e.summon)} traits`}.`,

  traitDrawn: (e, t) => sentence(`One of ${possessive(t.actor(e.actor))} traits is drawn at random`, t.sum(e), e.trait),
  diceLost({ actor, cause, status, trait, amount = 0, left }, t) {
    const why = status === null ? CAUSES[causeOf(cause, t)] : ` to ${t.name('status', status)}`;
    return `${t.actor(actor)} loses ${trait === undefined ? `dice${why}` : `${ofTrait(amount, trait)}${why} (${left} left)`}.`;
  },
  diceRestored: ({ actor, trait, amount = 0, left }, t) =>
    `${t.actor(actor)} regains ${trait === undefined ? 'dice' : `${ofTrait(amount, trait)} (now ${left})`}.`,
  adjusted: (e, t) =>
    `The GM adjusts ${possessive(t.actor(e.actor))} ${t.word('resources', e.trait)} by ${signed(e.amount)} (now ${e.left}).`,
  statusEased: (e, t) => `${possessive(t.actor(e.actor))} ${t.name('status', e.status)} eases to level ${e.level}.`,
  itemUsed: (e, t) => `${t.actor(e.actor)} uses ${e.item}${e.target === e.actor ? '' : ` on ${t.actor(e.target)}`}.`,
  itemGiven: (e, t) => `${t.actor(e.actor)} hands ${e.item} to ${t.actor(e.target)}.`,
  itemsGiven: (e, t) => `${t.actor(e.actor)} hands ${pile(e.item, e.quantity)} to ${t.actor(e.target)}.`,
  itemGranted: (e, t) => `${t.actor(e.actor)} gains ${pile(e.item, e.quantity)}.`,
  itemDiscarded: (e, t) => `${t.actor(e.actor)} discards ${pile(e.item, e.quantity)}.`,
  itemStowed: (e, t) => `${t.actor(e.actor)} stows ${e.item}.`,
  itemUnstowed: (e, t) => `${t.actor(e.actor)} takes out ${e.item}.`,
  advancementRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} rolls to advance ${e.trait}`,
      t.sum({ dice: e.dice, faces: e.faces }),
      e.success ? `all even, so it ${t.strong('gains a die')}` : 'not all even, so it stays as it is',
    ),
};
