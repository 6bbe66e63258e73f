import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanUps: (() => void)[] = [];
process.on('exit', () => cleanUps.toReversed().forEach((cleanUp) => cleanUp()));
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));

export const onExit = (cleanUp: () => void) => void cleanUps.push(cleanUp);

/** A folder that is removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tablecall-test-'));
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

// A port lies unused until its server is up, and during each restart. So suites that run side by
// side, and their runner, have a block each, below the ports that the system hands out.
const block = Number(process.env.TEST_LANE ?? -1) + 1;
let nextPort = 11_000 + block * 3_500 + (process.pid % 2_500);

export async function freePort(): Promise<number> {
  const port = nextPort++;
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    return freePort();
  }
  await once(server.close(), 'close');
  return port;
}
