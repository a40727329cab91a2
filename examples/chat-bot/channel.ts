import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AnyFailure, fromReplay, type Game, type Step, toReplay, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';

/** What a channel keeps beside its replay. `questions` has the one that each user was last asked. */
export interface Settings {
  readonly gm: string;
  readonly language: 'en' | 'zh-TW';
  readonly adventure: number;
  readonly questions: readonly (readonly [user: string, question: AnyFailure])[];
}

/** Writes a file whole or not at all. */
function replace(file: string, text: string): void {
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}

/** A channel's game and settings. Each change is on disk before anyone is told of it. */
export class Channel {
  settings: Settings | undefined;
  game: Game | undefined;
  private readonly base: string;

  constructor(folder: string, name: string) {
    this.base = join(folder, encodeURIComponent(name));
    if (!existsSync(`${this.base}.json`)) return;
    const settings = JSON.parse(readFileSync(`${this.base}.json`, 'utf8')) as Settings;
    const text = readFileSync(this.replay(settings), 'utf8');
    [this.settings, this.game] = [settings, unwrap(fromReplay([risus, dola], text, { dropTornLine: true }))];
    if (!text.endsWith('\n')) replace(this.replay(settings), toReplay(this.game));
  }

  /** Keeps new settings, and the game of a new adventure. */
  set(settings: Settings, game?: Game): void {
    if (game) replace(this.replay(settings), toReplay((this.game = game)));
    replace(`${this.base}.json`, JSON.stringify((this.settings = settings)));
  }

  append({ line, game }: Pick<Step, 'line' | 'game'>): void {
    appendFileSync(this.replay(this.settings!), line);
    this.game = game;
  }

  private replay({ adventure }: Settings): string {
    return `${this.base}.${adventure}.jsonl`;
  }
}
