import { mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { respond } from './bot.js';
import { Channel } from './channel.js';

const folder = process.argv[2] ?? 'channels';
const channels = new Map<string, Channel>();
mkdirSync(folder, { recursive: true });

// A line is `user: text` or `#channel user: text`, and `\n` in it is a line break.
for await (const line of createInterface({ input: process.stdin })) {
  const [, name = 'main', user, text] = /^\s*(?:#(\S{1,20})\s+)?([^:：]{1,50}?)\s*[:：]\s*(.*)$/u.exec(line) ?? [];
  if (user === undefined || text === undefined) continue;
  if (!channels.has(name)) channels.set(name, new Channel(folder, name));
  for (const reply of respond(channels.get(name)!, user, text.replaceAll('\\n', '\n'))) {
    console.log(reply.text.replace(/^/gm, () => `#${name}${reply.to === undefined ? '' : ` @${reply.to}`}: `));
  }
}
