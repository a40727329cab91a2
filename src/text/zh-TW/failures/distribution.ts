import type { distributionMessages } from '../../../analysis/distribution/messages.js';
import type { Translations } from '../../phrases.js';

export const distributionFailures: Translations<typeof distributionMessages> = {
  distributionTooLarge: (p) => `精確的機率分布需要超過${p.max}步運算；請減少骰數、指定較低的 depth，或改用 roll() 抽樣`,
  notDistributionOptions: (p) => `選項只有 values 和 depth（0到${p.max}的整數），而不是 ${p.got}`,
  everyRollCutOff: (p) => `每一種結果的爆骰都超過${p.depth}層，請提高 depth`,
};
