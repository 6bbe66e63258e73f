export interface Config {
  port: number;
  /** Every interface where unset, so that phones can connect. */
  host?: string;
  dataDir: string;
  databaseUrl?: string;
  redisUrl?: string;
  /** Among several processes: the first segment of the paths that the proxy sends to this one. */
  processName?: string;
  metricsToken?: string;
  logLevel?: string;
  /** An origin, without a trailing slash. */
  publicUrl?: string;
  /** Whose X-Forwarded headers are believed, as express spells it. */
  trustProxy: string;
  /** Whether the card catalogue is fetched and kept fresh in the background. */
  cardSync: boolean;
  /** Generated and kept in the database where unset. */
  vapidPublicKey?: string;
  vapidPrivateKey?: string;
  vapidSubject?: string;
  /** Serves the app from its sources, through Vite. */
  dev?: boolean;
}
