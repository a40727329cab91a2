import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer, preview } from 'vite';

/** Serves the table twice on localhost: built, and from its source as `npm run table` does. */
export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'table-'));
  const config = {
    root: 'examples/table',
    logLevel: 'error',
    cacheDir: join(scratch, 'cache'),
    build: { outDir: join(scratch, 'built') },
    preview: { host: '127.0.0.1', port: 0 },
    server: { host: '127.0.0.1', port: 0, watch: null },
  };
  await build(config);
  const built = await preview(config);
  const source = await (await createServer(config)).listen();
  provide('built', built.resolvedUrls.local[0]);
  provide('source', source.resolvedUrls.local[0]);

  return async () => {
    await Promise.all([built.close(), source.close()]);
    rmSync(scratch, { recursive: true, force: true });
  };
}
