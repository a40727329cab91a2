import {
  type AnyFailure,
  createGame,
  freshSeed,
  fromReplay,
  type Game,
  historyOf,
  type Setup,
  systemOf,
  toReplay,
} from 'trpg-rules';
import { problemsOf } from './setup/draft.js';
import { problemIn } from './setup/problem.js';
import { type Message, state, UNDECIDED, update } from './state.js';
import { ALL_RULES, SYSTEM_IDS, SYSTEMS, voiceOf } from './systems/index.js';
import { lineInJson, readJson } from './systems/json.js';

/** The part of the state that holds a game. */
export const recordingOf = (game: Game) => ({
  game,
  replay: toReplay(game),
  firstStep: game.step - historyOf(game).length,
});

/** Puts a game on the table, in place of the one that is there. */
export function open(game: Game): void {
  const closed = { settingUp: undefined, incoming: undefined, pastStep: undefined, selected: undefined };
  update({ ...recordingOf(game), ...UNDECIDED, ...closed, guess: 0, autoplay: false });
}

/** Opens a game at once if nothing would be lost, and otherwise asks first. */
export function offer(game: Game, damage?: Message): void {
  if (damage || state().game.step > state().firstStep) update({ incoming: { game, damage }, notice: undefined });
  else open(game);
}

/** Hands the user a replay as a file. */
export function download(name: string, replay: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([replay], { type: 'application/jsonl' }));
  link.download = `${name}.jsonl`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Downloads a game's replay. */
export const exportReplay = (game: Game): void => download(`${systemOf(game).id}-${game.step}`, toReplay(game));

/** Offers the game of a replay or a save. If a later line is damaged, it offers the lines before that one. */
export function offerReplay(text: string): void {
  const whole = fromReplay(ALL_RULES, text);
  if (whole._tag === 'Right') return offer(whole.right);
  const part = fromReplay(ALL_RULES, text.split('\n').slice(0, (whole.left.line ?? 1) - 1));
  if (part._tag === 'Left') return update({ notice: ({ say }) => say.failure(whole.left) });
  const system = SYSTEM_IDS.find((id) => id === systemOf(part.right).id)!;
  offer(part.right, (_, language) => voiceOf(system, language).say.failure(whole.left));
}

/** Offers the game of a scenario, which is a setup that names its system. */
function offerScenario(text: string, { $schema, system: named, ...fields }: Record<string, unknown>): void {
  const system = SYSTEM_IDS.find((id) => id === named);
  if (!system) return update({ notice: ({ words }) => words.noSystem });
  const setup = { seed: freshSeed(), ...fields } as Setup;
  const created = createGame(SYSTEMS[system].rules, setup);
  if (created._tag === 'Right') return offer(created.right);
  const notice: Message = (_, language) => {
    const voice = voiceOf(system, language);
    const describe = (problem: AnyFailure) => {
      const [field, index] = problem.path ?? [];
      const name: unknown = field === 'actors' && typeof index === 'number' && setup.actors[index]?.name;
      const sentence = problemIn(text, lineInJson, problem, voice);
      return typeof name === 'string' ? voice.words.about(name, sentence) : sentence;
    };
    return problemsOf(created).map(describe).join('\n');
  };
  update({ notice });
}

/** Offers the game in the file that was picked: a replay, a save or a scenario. */
export async function importFile(picker: HTMLInputElement): Promise<void> {
  const text = await picker.files?.[0]?.text();
  // Otherwise the same file could not be picked twice.
  picker.value = '';
  if (text === undefined) return;
  const json = readJson(text);
  if (json._tag === 'Right' && 'format' in json.right) return offerReplay(JSON.stringify(json.right));
  // A scenario is typed by hand, and editors differ in how they encode an accent.
  const scenario = readJson(text.normalize());
  if (scenario._tag === 'Right') return offerScenario(text, scenario.right);
  if (/^\s*(\{\s*"format"|$)/.test(text)) return offerReplay(text);
  update({
    notice: (voice) => voice.words.about(voice.words.notAGame, problemIn(text, lineInJson, scenario.left, voice)),
  });
}
