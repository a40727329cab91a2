import { en } from './en.js';
import { zhTW } from './zh-tw.js';

/** The table's own words in each language. */
export const WORDS = { 'zh-TW': zhTW, en };

export type Language = keyof typeof WORDS;

export type Words = typeof en;

export const LANGUAGES = Object.keys(WORDS) as Language[];
