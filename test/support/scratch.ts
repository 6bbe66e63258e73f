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

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
