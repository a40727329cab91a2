import type { Rules } from '../model/house-rules.js';

type PipRules = Pick<Rules, 'successFace' | 'penaltyPips'>;

/** How many faces succeed. */
export function countSuccesses(faces: readonly number[], { successFace }: PipRules): number {
  let successes = 0;
  for (const face of faces) successes += +(face >= successFace);
  return successes;
}

/** The faces of a counted roll after its net modifier is spent on them as pips. Pips that change nothing are left over. */
export function spreadPips(faces: readonly number[], pips: number, rules: PipRules): readonly number[] {
  if (pips === 0) return faces;
  const { successFace } = rules;
  const adjusted = [...faces];
  let left = Math.abs(pips);

  /** Moves dice that show `from` to `to` while the pips last. Only a `partly` move may stop halfway. */
  const move = (from: number, to: number, partly = false) => {
    const cost = Math.abs(to - from);
    for (let i = 0; i < adjusted.length && left >= (partly ? 1 : cost); i++) {
      if (adjusted[i] !== from) continue;
      const spent = Math.min(cost, left);
      adjusted[i] = from + Math.sign(to - from) * spent;
      left -= spent;
    }
  };

  if (pips > 0) {
    for (let face = successFace - 1; face >= 1; face--) move(face, successFace);
  } else if (rules.penaltyPips === 'nearest') {
    for (let face = successFace; face <= 6; face++) move(face, successFace - 1);
  } else {
    // Pips that cost no success go first; then each lost success takes as many as it can.
    for (let face = 2; face < successFace; face++) move(face, 1, true);
    for (let face = 6; face > successFace; face--) move(face, successFace, true);
    move(successFace, 1, true);
  }
  return adjusted;
}
