import { deepFreeze } from '../../../core/data/json.js';
import { en } from './en/index.js';
import type { RisusPhrases } from './types.js';
import { zhTW } from './zh-TW/index.js';

export type { RisusPhrases } from './types.js';

/** Risus in English and in Traditional Chinese, for `createNarrator`. */
export const risusPhrases: { readonly en: RisusPhrases; readonly 'zh-TW': RisusPhrases } = deepFreeze({
  en,
  'zh-TW': zhTW,
});
