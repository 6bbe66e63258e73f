import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finishAccountChanges } from './accounts/changes.ts';
import { Keys } from './accounts/keys.ts';
import { localUrl } from './platform/addresses.ts';
import { firstAdminPath } from './accounts/admins.ts';
import { keepStatistics } from './reports/statistics.ts';
import { Catalogue } from './cards/catalogue.ts';
import { CardSync } from './cards/sync.ts';
import { backUpOnStopping, keepRollingBackups } from './backup/rolling.ts';
import type { Config } from './platform/config.ts';
import { offerControl } from './store/control.ts';
import { httpApp } from './http/app.ts';
import { Intermission } from './http/intermission.ts';
import { isOwnOrigin } from './http/origin.ts';
import { builtPages, pagesFromSource, tellPagesOfApi } from './http/pages.ts';
import type { Job } from './platform/jobs.ts';
import { listen } from './platform/listening.ts';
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
  let vapid = await vapidOf(sql, config);
  const roomServices = {
    sql,
    keys,
    rateLimits: new RateLimits(),
    notices: new Notices(),
    quotas: new Quotas(),
  };
  const bound = (): AddressInfo => server.address() as AddressInfo;
  const phoneAddress = new PhoneAddress(config, bound);
  const transport = transportOn(server, (request) => isOwnOrigin(request, phoneAddress));
  const rooms = await Rooms.start(roomServices, transport, config);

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
    intermission: new Intermission(),
    replacingDatabase,
  };
  tellPagesOfApi(services);
  server.on('request', httpApp(services, pages));

  const startJobs = (): Pick<Job, 'stop'>[] => [
    deliverPushes(services, (pushSender ?? webPushSender)(vapid)),
    finishAccountChanges(services),
    keepStatistics(sql),
    removeUnfinishedImports(sql),
    ...(config.databaseUrl ? [] : [keepRollingBackups(sql, config.dataDir)]),
    services.cardSync.keepFresh(),
  ];

  let jobs = startJobs();
  const stopJobs = (): Promise<unknown> => Promise.all(jobs.splice(0).map((job) => job.stop()));
  let replacing: Promise<unknown> | undefined;

  function replacingDatabase<Value>(work: () => Promise<Value>): Promise<Value> {
    async function replace(): Promise<Value> {
      const value = await work();
      services.keys = roomServices.keys = new Keys(await secret(sql, 'keys'));
      vapid = await vapidOf(sql, config);
      services.deviceSecret = await secret(sql, 'devices');
      services.pushKey = vapid.publicKey;
      return value;
    }
    const replaced = stopJobs()
      .then(() => rooms.paused(replace))
      .finally(() => (jobs = startJobs()));
    replacing = replaced.catch(() => {});
    return replaced;
  }

  async function close(): Promise<void> {
    await replacing;
    // The rooms close first, so that another process can take them over at once.
    await Promise.all([rooms.close(), stopJobs()]);
    if (!config.databaseUrl) await backUpOnStopping(sql, config.dataDir);
    server.close();
    server.closeAllConnections();
    await pages.close();
    await database.close();
  }

  await listen(server, config).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  if (!config.databaseUrl || config.opened)
    offerControl(config.dataDir, localUrl(bound()), services.controlToken);
  const adminPath = await firstAdminPath(sql);
  return { localUrl: localUrl(bound()), publicUrls: phoneAddress.urls, adminPath, close };
}
