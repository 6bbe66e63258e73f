export interface Config {
  port: number;
  /** Where the port is busy, these are tried in turn. */
  sparePorts?: number[];
  /** `opened` is set under `tablecall open`, whose next run must be able to find this server. */
  opened?: boolean;
  /** Without a host the server listens on every interface, so that phones can connect. */
  host?: string;
  dataDir: string;
  databaseUrl?: string;
  redisUrl?: string;
  /**
   * With several processes, the proxy sends this one the paths whose first segment is this name.
   */
  processName?: string;
  metricsToken?: string;
  logLevel?: string;
  /** `publicUrl` is an origin, without a trailing slash. */
  publicUrl?: string;
  /**
   * `trustProxy` names the proxies whose X-Forwarded headers are believed, as Express spells them.
   */
  trustProxy: string;
  /** `cardSync` tells whether the card catalogue is fetched and kept fresh in the background. */
  cardSync: boolean;
  /** If the VAPID keys are unset, they are generated and kept in the database. */
  vapidPublicKey?: string;
  vapidPrivateKey?: string;
  vapidSubject?: string;
  /** With `dev`, the app is served from its sources, through Vite. */
  dev?: boolean;
}
