import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finishAccountChanges } from './accounts/changes.ts';
import { Keys } from './accounts/keys.ts';
import { localUrl, networkUrls } from './addresses.ts';
import { firstAdminPath } from './admin/admins.ts';
import { keepStatistics } from './admin/statistics.ts';
import { Catalogue } from './cards/catalogue.ts';
import { CardSync } from './cards/sync.ts';
import type { Config } from './config.ts';
import { offerControl } from './control.ts';
import { httpApp } from './http/app.ts';
import { isOwnOrigin } from './http/origin.ts';
import { builtPages, pagesFromSource, tellPagesOfApi } from './http/pages.ts';
import { Notices } from './notices.ts';
import { deliverPushes } from './push/delivery.ts';
import { webPushSender, type PushSender } from './push/sender.ts';
import { vapidOf, type Vapid } from './push/vapid.ts';
import { RateLimits } from './rate-limits.ts';
import { Rooms } from './rooms/rooms.ts';
import { transportOn } from './rooms/transport.ts';
import type { Services } from './services.ts';
import { StartupError } from './startup-error.ts';
import { openDatabase } from './store/database.ts';
import { randomToken, secret } from './store/secrets.ts';

// A whole hall connects in the same second.
const BACKLOG = 4_096;

export interface Running {
  localUrl: string;
  /** Where phones reach it, likeliest first. Empty on a machine with no network. */
  publicUrls: string[];
  /** The one-time link that makes the first Admin, while there is none. */
  adminPath: string | undefined;
  close(): Promise<void>;
}

/** Stand-ins for what lies outside the machine. */
export interface Outside {
  pushSender?: (vapid: Vapid) => PushSender;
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

/** Starts Tablecall: API, sockets and pages on one port. One per process, as Colyseus is. */
export async function serve(config: Config, { pushSender }: Outside = {}): Promise<Running> {
  const server = createServer({ keepAliveTimeout: 65_000 });
  const database = await openDatabase(config);
  const { sql } = database;
  const pages = await (config.dev ? pagesFromSource(server) : builtPages());

  const keys = new Keys(await secret(sql, 'keys'));
  const vapid = await vapidOf(sql, config);
  const roomServices = { sql, keys, rateLimits: new RateLimits(), notices: new Notices() };
  const transport = transportOn(server, (request) => isOwnOrigin(request, config));
  const rooms = await Rooms.start(roomServices, transport);

  const bound = (): AddressInfo => server.address() as AddressInfo;
  const publicUrls = (): string[] => (config.publicUrl ? [config.publicUrl] : networkUrls(bound()));
  const publicUrl = (): string => publicUrls()[0] ?? localUrl(bound());
  const services: Services = {
    ...roomServices,
    config,
    rooms,
    catalogue: new Catalogue(sql),
    cardSync: new CardSync(sql, config.cardSync),
    publicUrl,
    controlToken: randomToken(32),
    pushKey: vapid.publicKey,
  };
  server.on('request', httpApp(services, pages));

  const jobs = [
    deliverPushes(services, (pushSender ?? webPushSender)(vapid)),
    finishAccountChanges(services),
    keepStatistics(sql),
    services.cardSync.keepFresh(),
  ];

  async function close(): Promise<void> {
    await Promise.all(jobs.map((job) => job.stop()));
    await rooms.close();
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
  return { localUrl: localUrl(bound()), publicUrls: publicUrls(), adminPath, close };
}
