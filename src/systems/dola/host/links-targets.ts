import { sum } from '../../../core/chance/chance.js';
import { findActor } from '../../../core/model/actor.js';
import { milestoneOf } from '../character/deeds.js';
import type { DolaCommand } from '../commands/index.js';
import type { Deed } from '../model/content/deed.js';
import type { Feature } from '../model/content/feature.js';
import type { State } from '../model/state.js';

const DEEDS_OF_ATTACK: readonly Deed[] = ['hit', 'miss', 'defeatFoe'];

/** Whether these commands have enough targets for their user to gain or lose a feature by how they fare. */
export function linksTargets({ actors }: State, commands: readonly DolaCommand[]): boolean {
  const aimed = commands.flatMap((command) => ('targets' in command && command.targets ? [command] : []));
  const targetCount = sum(aimed.map(({ targets }) => targets!.length));
  const mayChange = (feature: Feature) => {
    const milestone = milestoneOf(feature);
    return (
      milestone !== null && DEEDS_OF_ATTACK.includes(milestone.on) && feature.count + targetCount >= milestone.count
    );
  };
  return aimed.some(({ actor }) => findActor(actors, actor)?.features.some(mayChange));
}
