import { actions, GM, gmView, viewFor } from 'trpg-rules';
import { narrator } from '../play.js';

/** Reads lines as a seat would type them. It gives the command or, for a failure, its sentence. */
export function reader(phrases, table, seat = GM) {
  const n = () => narrator(phrases).naming(seat === GM ? gmView(table.game) : viewFor(table.game, seat));
  const parse = (text, options?) => n().parse(text, actions(table.game, seat), options);
  const read = (text, options?) => {
    const result = parse(text, options);
    return result._tag === 'Right' ? result.right : n().failure(result.left);
  };
  return Object.assign(read, { failure: (text) => parse(text).left });
}
