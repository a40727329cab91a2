import type { faceMessages } from '../../../core/chance/faces.js';
import type { Translations } from '../../phrases.js';

export const faceFailures: Translations<typeof faceMessages> = {
  tooFewFaces: (p) => `只給了${p.given}個點數，還有${p.dice}要擲`,
  tooManyFaces: (p) => `給了${p.given}個點數，但只需要${p.used}個`,
  notAFace: (p) => `${p.die}擲不出 ${p.got}`,
  notASeed: (p) => `亂數種子必須是1到1000個字的文字（可用 freshSeed() 產生），而不是 ${p.got}`,
  notAGenerator: () => '這不是亂數產生器的狀態，請從 seed() 或上一次擲骰取得',
};
