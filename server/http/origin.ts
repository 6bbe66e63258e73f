import type { IncomingMessage } from 'node:http';

/** Browsers name the page that sends a request; other programs send no Origin, and are served. */
export function isOwnOrigin(
  { headers }: IncomingMessage,
  { publicUrl }: { publicUrl?: string },
): boolean {
  const { origin, host } = headers;
  return origin === undefined || origin === publicUrl || URL.parse(origin)?.host === host;
}
