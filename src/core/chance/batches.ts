// How many dice are taken from how many bytes of the stream. docs/replay-format.md specifies it.

/** Dice that come from one number of 1 to 4 bytes, which is read into the top of a 32-bit word. */
export interface Batch {
  readonly dice: number;
  readonly bytes: number;
  /** How many ways the dice can fall. */
  readonly ways: number;
  /** Without the words that leave less than this, every way has equally many words (Lemire's method). */
  readonly surplus: number;
}

/** The batches of one kind of die. */
interface Batches {
  readonly sides: number;
  /** What a word is multiplied by to give the index of a face. */
  readonly scale: number;
  /** The batch of one die, of two, and so on up to the most that a word gives. */
  readonly bySize: readonly Batch[];
}

/** Bounds on a batch of several dice. */
const MAX_DICE = 30;
const MAX_WAYS = 2 ** 30;

/** A batch takes enough bytes for this many numbers to each way, so that few are skipped. */
const MARGIN = 8;

function batchesFor(sides: number): Batches {
  const bySize: Batch[] = [];
  for (let dice = 1, ways = sides; dice === 1 || (dice <= MAX_DICE && ways <= MAX_WAYS); dice++, ways *= sides) {
    let bytes = 1;
    while (bytes < 4 && 256 ** bytes < MARGIN * ways) bytes++;
    bySize.push({ dice, bytes, ways: ways | 0, surplus: (256 ** bytes % ways) << (32 - 8 * bytes) });
  }
  return { sides, scale: sides / 2 ** 32, bySize };
}

const known = new Array<Batches | undefined>(256);

/** The batches of a die, which are kept until a die with the same last byte is rolled. */
export function batchesOf(sides: number): Batches {
  const batches = known[sides & 255];
  return batches !== undefined && batches.sides === sides ? batches : (known[sides & 255] = batchesFor(sides));
}
