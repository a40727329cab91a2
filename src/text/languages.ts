import { deepFreeze } from '../core/data/json.js';
import { en } from './en/index.js';
import type { Language } from './phrases.js';
import { zhTW } from './zh-TW/index.js';

/** English and Traditional Chinese, without any system's phrases. */
export const languages: { readonly en: Language; readonly 'zh-TW': Language } = deepFreeze({
  en,
  'zh-TW': zhTW,
});
