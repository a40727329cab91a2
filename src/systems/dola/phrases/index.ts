import { deepFreeze } from '../../../core/data/json.js';
import { en } from './en/index.js';
import type { DolaPhrases } from './types.js';
import { zhTW } from './zh-TW/index.js';

export type { DolaPhrases } from './types.js';

/** DolaTRPG in English and in Traditional Chinese, for `createNarrator`. */
export const dolaPhrases: { readonly en: DolaPhrases; readonly 'zh-TW': DolaPhrases } = deepFreeze({
  en,
  'zh-TW': zhTW,
});
