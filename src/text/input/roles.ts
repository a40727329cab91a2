// Word order makes no difference, so a name with no word to mark it is taken as a target. These are the exceptions.
import { raise } from '../../core/data/failure.js';
import { inputFailure } from './messages.js';
import { bareActors } from './ranking.js';
import type { Placement, Reading } from './readings.js';
import type { LineSource } from './values.js';

/** The kinds of thing that an actor acts with. */
const BELONGINGS: readonly string[] = ['item', 'skill', 'trait'];

const belongingsIn = ({ placements, template }: Reading): Placement[] =>
  placements.filter(({ slot: { name, field } }) =>
    BELONGINGS.includes((field?.kind === 'option' ? field : template.action.names[name])?.of ?? ''),
  );

/** Whether a name before the verb reads as the subject of a sentence, and not as one of a list of keywords. */
function mayBeSubject({ line, vocabulary }: LineSource, reading: Reading, name: Placement, isAlly: boolean): boolean {
  const { placements, verbAt, template } = reading;
  const end = name.tokens[1];
  const isPlaced = (at: number) => placements.some(({ tokens: [from, to] }) => from <= at && at < to);
  const { followsSubject } = vocabulary.phrases.language.input ?? {};
  if (line.tokens.slice(end, verbAt + 1).some(({ key }, i) => !isPlaced(end + i) && followsSubject?.(key))) return true;
  if (end === verbAt && line.gapBefore(end) === '') return true;
  // Nobody gives orders to a foe, least of all to use what is their own.
  if (!isAlly && template.action.isHostile && belongingsIn(reading).length > 0) return false;
  return template.action.cost.item !== undefined || !/^[\s\p{Ps}\p{Pe}]+$/u.test(line.gapBefore(end));
}

/** Refuses a reading that takes as a target one who may be meant as the doer, a helper or the owner of a thing. */
export function checkRoles(source: LineSource, reading: Reading): void {
  const { line, vocabulary } = source;
  const { action, words } = reading.template;
  const { possessives = [], notBeforeTarget = [] } = vocabulary.phrases.language.input ?? {};
  const keyAt = (at: number) => line.tokens[at]?.key ?? '';
  const isActorSaid = reading.placements.some(({ slot }) => slot.name === 'actor');

  for (const placement of bareActors(reading)) {
    if (placement.slot.name === 'actor' || placement.values.includes(action.fixed.actor)) continue;
    const [from, to] = placement.tokens;
    const name = line.slice(placement.tokens);
    const rest = line.text.slice(line.tokens[to - 1]!.end).trimStart();
    if (words.afterSource?.some((word) => rest.toLowerCase().startsWith(word)))
      raise(inputFailure('mayBeActor', { name }));
    if (action.fixed.actor === undefined) continue;
    const isAlly = placement.values.some((id) => vocabulary.areAllies(id, action.fixed.actor));
    const isOwner = possessives.includes(keyAt(to)) && belongingsIn(reading).some(({ tokens }) => tokens[0] === to + 1);
    if (isOwner && !words.takesFromTarget) raise(inputFailure('anothersBelonging', { name }));
    if (action.isHostile && notBeforeTarget.includes(keyAt(from - 1))) {
      raise(inputFailure('unplacedWord', { word: line.slice([from - 1, to]) }));
    }
    if (from > reading.verbAt) continue;
    if (action.isHostile && isAlly) raise(inputFailure('anothersAction', { name }));
    if (!isActorSaid && mayBeSubject(source, reading, placement, isAlly)) raise(inputFailure('mayBeActor', { name }));
  }
}
