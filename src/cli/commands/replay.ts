import { must, raise } from '../../core/data/failure.js';
import { isObject } from '../../core/data/json.js';
import { parseJson } from '../../game/files/lines.js';
import { gameFailure } from '../../game/model/messages.js';
import { checkReplay, fromReplay, historyOf, LIMITS } from '../../index.js';
import { readFile, readJson } from '../io/files.js';
import { type SupportedSystem, systemNamed } from '../io/systems.js';
import { refuse } from '../messages.js';
import { gameAsJson, transcript } from '../words/transcript.js';
import type { CliCommand } from './command.js';

/** The system that the first line of a replay names. */
function systemIn(text: string): SupportedSystem {
  const first = /^\s*\S.*/.exec(text)?.[0] ?? raise(gameFailure('emptyFile', {}));
  const whole = parseJson(text);
  if (whole._tag === 'Right' && isObject(whole.right) && !('format' in whole.right) && 'actors' in whole.right) {
    refuse('notAReplay', {});
  }
  if (whole._tag === 'Right' && text.trim() !== first.trim()) refuse('notJsonLines', {});
  const heading = readJson(text.slice(0, text.indexOf('\n', first.length) + 1 || undefined));
  return isObject(heading) && 'format' in heading
    ? systemNamed(heading.system)
    : raise(gameFailure('unknownFormat', {}));
}

export const replay: CliCommand = {
  takes: 'file',
  options: [],
  run: ({ input, host, translator }) =>
    readFile(input, host, LIMITS.replay, (text) => {
      const supported = systemIn(text);
      translator.useSystem(supported);
      const checked = checkReplay(supported.system, text);
      const failure = checked._tag === 'Left' ? checked.left : undefined;
      if (failure?.code === 'tornLine') refuse('lastLineCutOff', { line: failure.line! });
      // A file of older rules cannot pass the check, but it can still be read.
      const game = must(failure?.code === 'olderRevision' ? fromReplay(supported.system, text) : checked);
      return {
        json: () => ({ system: supported.system.id, checked: !failure, ...gameAsJson(game) }),
        lines: () => [
          ...transcript(game, translator),
          ...(failure ? [] : ['', translator.words.checked(historyOf(game).length)]),
        ],
        failure,
      };
    }),
};
