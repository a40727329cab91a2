import { normalize } from './notation/scanner.js';

/** In release 0.1.0, a comment began at the first space outside parentheses that touched no operator or comparator. */
function withoutComment(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/ *[-+*/<>=≤≥≠] *|[()]| +/g)) {
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (depth === 0 && token.trim() === '') return text.slice(0, index);
  }
  return text;
}

/** A formula that release 0.1.0 accepted, written so that it rolls the same today. Most are left as they are. */
export function upgradeFormula(text: string): string {
  // These were neither signs nor spaces then, and so could start a comment.
  const normalized = normalize(text.replace(/[≦≧‑]|(?!\s)\p{Cf}/gu, '#')).trim();
  const upgraded = withoutComment(normalized)
    .replace(/(?<!ma)x(?=[\d(])/g, 'x=')
    .replace(/([db])(0*666?)(?!\d)/g, '$1($2)');
  return upgraded === normalized ? text : upgraded;
}
