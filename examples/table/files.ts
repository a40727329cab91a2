import { fromReplay, type Game, systemOf, toReplay } from 'trpg-rules';
import { open } from './play.js';
import { systems } from './systems.js';

/** Downloads a game's replay. */
export function exportReplay(game: Game): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([toReplay(game)], { type: 'application/jsonl' }));
  link.download = `${systemOf(game).id}-${game.step}.jsonl`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Opens the replay that was picked, in the system that it names. Every command is run again and checked. */
export async function importReplay(picker: HTMLInputElement): Promise<void> {
  const text = await picker.files?.[0]?.text();
  // Otherwise the same file could not be picked twice.
  picker.value = '';
  if (text !== undefined) open(fromReplay(Object.values(systems), text));
}
