import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '../platform/config.ts';
import { logError } from '../platform/logger.ts';
import { DemoEvent } from './demo-event.ts';
import { qrCode, runServer } from './run-server.ts';

const MS_BETWEEN_REPORTS = 4_000;

export async function runDemo(
  config: Omit<Config, 'dataDir' | 'databaseUrl' | 'redisUrl'>,
): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'tablecall-demo-'));
  const removeData = (): void => rmSync(dataDir, { recursive: true, force: true });
  const { localUrl, publicUrls } = await runServer(
    { ...config, dataDir, cardSync: false },
    removeData,
  ).catch((error: unknown) => {
    removeData();
    throw error;
  });

  const event = await DemoEvent.start(localUrl);
  setInterval(() => {
    event.reportOneTable().catch((error: unknown) => logError('simulating a report', error));
  }, MS_BETWEEN_REPORTS);

  const { desk, venue, phone } = await event.paths();
  const phoneUrl = (publicUrls[0] ?? localUrl) + phone;
  console.log(`Round 3 of a demo event is running. Simulated players report every table but yours.

  Venue screen: ${localUrl}${venue}
  Desk:         ${localUrl}/sign-in?next=${desk}
                as ${event.credentials.username}, password ${event.credentials.password}
  Your phone:   ${phoneUrl}

${qrCode(phoneUrl)}

Stop it with Ctrl+C. Nothing is kept.`);
}
