import type { Request, RequestHandler } from 'express';
import { log } from '../platform/logger.ts';
import { metrics } from '../platform/metrics.ts';

/** The log and the metrics name this pattern, never the address itself, which can hold a key. */
export const routeOf = (request: Request): string =>
  (request.route as { path?: string } | undefined)?.path ?? 'page';

export const observeRequests: RequestHandler = (request, response, next) => {
  const stop = metrics.requestSeconds.startTimer();
  response.once('finish', () => {
    const labels = { method: request.method, route: routeOf(request), status: response.statusCode };
    log.debug({ ...labels, ms: Math.round(stop(labels) * 1000) }, 'request');
  });
  next();
};

/** Says once that everybody is seen under a proxy's address, as in Docker behind the host's proxy. */
export function noticeUntrustedProxy(): RequestHandler {
  let isSaid = false;
  return ({ headers, ips, ip }, _, next) => {
    if (!isSaid && headers['x-forwarded-for'] && ips.length === 0) {
      isSaid = true;
      log.warn(
        `Requests are forwarded by ${ip}, which is not in TRUST_PROXY. If that is your proxy, add it: until then all visitors share the limits of one address.`,
      );
    }
    next();
  };
}
