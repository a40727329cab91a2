import { lookUp } from '../../core/data/json.js';
import type { BaseCommand } from '../../core/system/system.js';
import { commandWords, sharedFieldWords } from '../input/vocabulary.js';
import type { AnyPhrases } from '../phrases.js';

/** The end of a label: the command's flags and numbers, in the words that they are typed with. */
export function labelOptions(phrases: AnyPhrases, command: BaseCommand): string {
  const words = commandWords(phrases, command.type);
  const options = Object.entries(words ? command : {}).flatMap(([field, value]: [string, unknown]) => {
    const [word] = (!lookUp(words!.fields, field) && sharedFieldWords(phrases, field)) || [];
    return word !== undefined && (value === true || typeof value === 'number') ? word.replace('_', String(value)) : [];
  });
  const { grammar, board } = phrases.language;
  return options.length === 0 ? '' : grammar.aside(options.join(board.separator));
}
