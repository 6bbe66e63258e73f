import type { RequestHandler } from 'express';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';

/** By the route's pattern, never the address itself, which can hold a key. */
export const observeRequests: RequestHandler = (request, response, next) => {
  const stop = metrics.requestSeconds.startTimer();
  response.once('finish', () => {
    const route = (request.route as { path?: string } | undefined)?.path ?? 'page';
    const labels = { method: request.method, route, status: response.statusCode };
    log.debug({ ...labels, ms: Math.round(stop(labels) * 1000) }, 'request');
  });
  next();
};
