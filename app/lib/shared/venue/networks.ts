import type { Wifi } from '$protocol/venues.ts';

const LOCAL = [
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/,
  // Carriers and some routers give out addresses of 100.64.0.0/10.
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+)+$/,
  /^\[(::1]|f[cde][\da-f]{2}:)/,
  /^[\w-]+$|\.(local|localhost|lan|home|home\.arpa|internal|test|fritz\.box)$/,
];

/** Tells whether only a phone on the venue's own network can reach this host. */
export const isLocalHost = (hostname: string): boolean =>
  LOCAL.some((pattern) => pattern.test(hostname));

const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');

/** Returns the text of a QR code by which a phone's camera joins the network, in ZXing's format. */
export const wifiCode = ({ name, password }: Wifi): string =>
  password
    ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`
    : `WIFI:T:nopass;S:${escaped(name)};;`;
