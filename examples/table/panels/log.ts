import type { SeenEntry } from 'trpg-rules';
import type { Narrator } from 'trpg-rules/text';
import { type Content, h } from '../dom.js';
import { memo } from '../memo.js';
import type { Screen } from '../screen.js';
import { facesIn } from './dice.js';

function entry(say: Narrator, { events }: SeenEntry): Content {
  const lines = say.lines(events);
  const told = events.flatMap((event, i) => (lines[i] ? h(`p.${event.type}`, {}, facesIn(event), lines[i]) : []));
  return told.length > 0 && h('li', {}, told);
}

const entries = memo((say: Narrator, log: Screen['log']) => log.map((step) => entry(say, step)));

/** What has happened, as the seat saw it. */
export const log = ({ words, say, log, hasOlder }: Screen): Content =>
  h(
    'ol',
    {},
    log.length === 0 && h('li', {}, h('p.hint', {}, words.emptyLog)),
    hasOlder && h('li', {}, h('p.hint', {}, words.olderSteps)),
    entries(say, log),
  );

/** How many steps the strip of latest events holds: about a turn of the bot's. */
const LATEST_STEPS = 8;

/** The latest steps, for screens on which the log is out of sight. Screen readers are told the last. */
export function latest({ say, log }: Screen): Content {
  const [last, ...earlier] = log
    .slice(-LATEST_STEPS)
    .reverse()
    .map(({ events }) => say.events(events));
  return h(
    'div.latest.hint',
    {},
    h('p', { 'aria-live': 'polite' }, last),
    earlier.map((text) => h('p', {}, text)),
  );
}
