import { parseArgs } from 'node:util';
import { describeValue } from '../../core/data/failure.js';
import { lookUp } from '../../core/data/json.js';
import { refuse } from '../messages.js';

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  lang: { type: 'string' },
  seed: { type: 'string' },
  out: { type: 'string', short: 'o' },
  force: { type: 'boolean' },
  trial: { type: 'string' },
  trials: { type: 'string' },
  workers: { type: 'string' },
  margin: { type: 'string' },
  skilled: { type: 'string' },
  'max-rounds': { type: 'string' },
} as const;

export type Option = keyof typeof OPTIONS;

const COMMON_OPTIONS: readonly string[] = ['help', 'version', 'json', 'lang'];

/** Notation such as -1d4+3, or a negative number, which would be taken for a run of short options. */
const SIGNED = /^-[^-a-z]|^-d(?![a-z]{2})/i;

interface Given {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
}

/** The arguments. They are split first and checked later, so that a fault in them is reported in the language they ask for. */
export class Args {
  readonly positionals: string[] = [];
  private readonly given: Given[] = [];

  constructor(typed: readonly string[]) {
    const args = typed.map((arg) => (SIGNED.test(arg) ? '' : arg));
    for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.positionals.push(typed[token.index]!);
      if (token.kind !== 'option') continue;
      const next = token.value?.startsWith('--') ? undefined : typed[token.index + 1];
      this.given.push({ ...token, value: token.inlineValue === false ? next : token.value });
    }
  }

  has(option: Option): boolean {
    return this.given.some(({ name }) => name === option);
  }

  text(option: Option): string | undefined {
    return this.given.findLast(({ name }) => name === option)?.value;
  }

  integer(option: Option, min: number, max: number): number | undefined {
    const text = this.text(option);
    if (text === undefined) return undefined;
    const value = /^(?:\d+(?:e\d+)?|\d{1,3}(?:[,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
    return value >= min && value <= max
      ? value
      : refuse('badNumber', { option: `--${option}`, got: describeValue(text), min, max });
  }

  /** A share, written as 0.01 or as 1%. */
  fraction(option: Option, min: number, max: number): number | undefined {
    const text = this.text(option);
    if (text === undefined) return undefined;
    const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
    const value = Number(percent ? `${digits}e-2` : digits);
    return value >= min && value <= max
      ? value
      : refuse('badFraction', { option: `--${option}`, got: describeValue(text), min, max });
  }

  /** Refuses options that do not exist, and values that are missing or unwanted. */
  check(): void {
    for (const { name, rawName: option, value } of this.given) {
      const { type } = lookUp<{ type: string }>(OPTIONS, name) ?? refuse('unknownOption', { option });
      if (type === 'string' && !value) refuse('needsValue', { option });
      if (type === 'boolean' && value !== undefined) refuse('takesNoValue', { option });
    }
  }

  /** Refuses options that a command would ignore. */
  allowOnly(command: string, options: readonly string[]): void {
    const stray = this.given.find(({ name }) => !COMMON_OPTIONS.includes(name) && !options.includes(name));
    if (stray) refuse('optionNotForCommand', { option: stray.rawName, command });
  }
}
