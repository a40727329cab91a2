import type { BaseActor } from '../../core/model/actor.js';
import { diceLabel, Roller } from '../../core/chance/chance.js';
import { FaceList, type FaceSource, type Sides } from '../../core/chance/faces.js';
import type { Generator } from '../../core/chance/generator.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { Table } from '../../core/rules/table.js';
import type { GameEvent } from '../model/commands.js';
import type { HistoryNode, Outcome } from '../model/history-node.js';

/** Where a command's dice come from. */
export interface Dice {
  /** The game's generator, which moves on only if it is also the `source`. */
  readonly generator: Generator;
  readonly source: FaceSource;
  /** The seats that are asked for their own rolls. */
  readonly physical: readonly string[];
}

/** Runs one of the system's commands, as far as it gets without physical dice. `known` are its faces so far. */
export function runRules<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: T['command'],
  dice: Dice,
  known: readonly number[] = NONE,
): Outcome<T> {
  if (known.length === 0 && (dice.physical.length === 0 || command.secret === true)) {
    return run(node, command, new Roller(dice.source, true), dice);
  }
  const roller = new TableRoller(dice, known);
  try {
    const outcome = run(node, command, roller, dice);
    // Faces are left over if the rules were fixed while a saved game was waiting.
    roller.known.finish();
    return { ...outcome, faces: outcome.faces.slice(known.length) };
  } catch (thrown) {
    if (!(thrown instanceof DiceWanted)) throw thrown;
    const { seat, actor, purpose, count, sides } = thrown;
    return {
      state: node.state,
      rng: dice.generator.save(),
      waiting: { command, faces: roller.drawn, seat, actor, purpose, count, sides },
      faces: roller.drawn.slice(known.length),
      events: [{ type: 'rollRequested', actor, purpose, dice: diceLabel(count, sides) }],
      restores: null,
    };
  }
}

function run<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: T['command'],
  roller: Roller,
  dice: Dice,
): Outcome<T> {
  const { system } = node.config;
  const events: GameEvent<T>[] = [];
  const table = new Table<T['state'], T['event']>(system, node.state, roller, events);
  system.apply(table, command);
  return { state: table.state, rng: dice.generator.save(), waiting: null, faces: roller.drawn, events, restores: null };
}

/** Stops a command at a roll that a player must make. */
class DiceWanted extends Error {
  constructor(
    readonly seat: string,
    readonly actor: string,
    readonly purpose: string,
    readonly count: number,
    readonly sides: Sides,
  ) {
    super();
  }
}

/** Chance at a table with physical dice: the faces known so far, and then a player's dice or the usual source. */
class TableRoller extends Roller {
  readonly known: FaceList;

  constructor(
    private readonly table: Dice,
    known: readonly number[],
  ) {
    super(table.source, true);
    this.known = new FaceList(known);
  }

  protected override begin(actor: BaseActor, purpose: string): void {
    super.begin(actor, purpose);
    const seat = this.table.physical.find((physical) => physical === actor.owner);
    this.source = {
      draw: (count, sides) => {
        if (this.known.left > 0 || count === 0) return this.known.draw(count, sides);
        if (seat !== undefined) throw new DiceWanted(seat, actor.id, purpose, count, sides);
        return this.table.source.draw(count, sides);
      },
    };
  }
}
