import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finishAccountChanges } from './accounts/changes.ts';
import { Keys } from './accounts/keys.ts';
import { localUrl } from './platform/addresses.ts';
import { firstAdminPath } from './accounts/admins.ts';
import { keepStatistics } from './reports/statistics.ts';
import { Catalogue } from './cards/catalogue.ts';
import { CardSync } from './cards/sync.ts';
import { keepRollingBackups } from './backup/rolling.ts';
import type { Config } from './platform/config.ts';
import { offerControl } from './store/control.ts';
import { httpApp } from './http/app.ts';
import { isOwnOrigin } from './http/origin.ts';
import { builtPages, pagesFromSource, tellPagesOfApi } from './http/pages.ts';
import { Notices } from './platform/notices.ts';
import { PhoneAddress } from './platform/phone-address.ts';
import { UPLOAD_MS } from './protocol/transfer.ts';
import { deliverPushes } from './push/delivery.ts';
import { webPushSender, type PushSender } from './push/sender.ts';
import { vapidOf, type Vapid } from './push/vapid.ts';
import { Quotas } from './rooms/quotas.ts';
import { RateLimits } from './rooms/rate-limits.ts';
import { Rooms } from './rooms/rooms.ts';
import { transportOn } from './rooms/transport.ts';
import type { Services } from './http/services.ts';
import { StartupError } from './platform/startup-error.ts';
import { openDatabase } from './store/database.ts';
import { removeUnfinishedImports } from './transfer/storing.ts';
import { secret } from './store/secrets.ts';
import { randomToken } from './platform/random-token.ts';

// A whole hall connects in the same second.
const BACKLOG = 4_096;
const MAX_CONNECTIONS = 60_000;

export interface Running {
  localUrl: string;
  /**
   * Phones reach the server at these addresses, likeliest first. The list is empty on a machine
   * with no network.
   */
  publicUrls: string[];
  /** `adminPath` is the one-time link that makes the first Admin, while there is no Admin. */
  adminPath: string | undefined;
  close(): Promise<void>;
}

/** `Outside` holds stand-ins for what lies outside the machine. */
export interface Outside {
  pushSender?: (vapid: Vapid) => PushSender;
}

function checkSharing({ redisUrl, databaseUrl, processName = '' }: Config): void {
  if (!redisUrl) return;
  if (!databaseUrl)
    throw new StartupError('REDIS_URL needs DATABASE_URL: the processes share one Postgres.');
  if (!/^[\w-]+$/.test(processName)) {
    throw new StartupError(
      'REDIS_URL needs a PROCESS_NAME such as p1, by which the proxy finds this process.',
    );
  }
}

async function listen(server: Server, { port, host }: Config): Promise<void> {
  server.listen({ port, host, backlog: BACKLOG });
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is taken. Stop what uses it, or choose another PORT.`
        : `Cannot listen on port ${port}: ${error.message}`,
    );
  });
}

/**
 * Starts Tablecall, with API, sockets and pages on one port. A process can run only one, because it
 * has only one Colyseus.
 */
export async function serve(config: Config, { pushSender }: Outside = {}): Promise<Running> {
  checkSharing(config);
  const server = createServer({ keepAliveTimeout: 65_000, requestTimeout: UPLOAD_MS });
  server.maxConnections = MAX_CONNECTIONS;
  const database = await openDatabase(config, 'serving');
  const { sql } = database;
  const pages = await (config.dev ? pagesFromSource(server) : builtPages());

  const keys = new Keys(await secret(sql, 'keys'));
  const vapid = await vapidOf(sql, config);
  const roomServices = {
    sql,
    keys,
    rateLimits: new RateLimits(),
    notices: new Notices(),
    quotas: new Quotas(),
  };
  const transport = transportOn(server, (request) => isOwnOrigin(request, config));
  const rooms = await Rooms.start(roomServices, transport, config);

  const bound = (): AddressInfo => server.address() as AddressInfo;
  const phoneAddress = new PhoneAddress(config, bound);
  const services: Services = {
    ...roomServices,
    config,
    rooms,
    catalogue: new Catalogue(sql),
    cardSync: new CardSync(sql, config.cardSync),
    phoneAddress,
    controlToken: randomToken(32),
    deviceSecret: await secret(sql, 'devices'),
    pushKey: vapid.publicKey,
  };
  server.on('request', httpApp(services, pages));

  const jobs = [
    deliverPushes(services, (pushSender ?? webPushSender)(vapid)),
    finishAccountChanges(services),
    keepStatistics(sql),
    removeUnfinishedImports(sql),
    ...(config.databaseUrl ? [] : [keepRollingBackups(sql, config.dataDir)]),
    services.cardSync.keepFresh(),
  ];

  async function close(): Promise<void> {
    // The rooms close first, so that another process can take them over at once.
    await Promise.all([rooms.close(), ...jobs.map((job) => job.stop())]);
    server.close();
    server.closeAllConnections();
    await pages.close();
    await database.close();
  }

  await listen(server, config).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  tellPagesOfApi(localUrl(bound()));
  if (!config.databaseUrl) offerControl(config.dataDir, localUrl(bound()), services.controlToken);
  const adminPath = await firstAdminPath(sql);
  return { localUrl: localUrl(bound()), publicUrls: phoneAddress.urls, adminPath, close };
}
