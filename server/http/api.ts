import express, { Router, type ErrorRequestHandler, type Request } from 'express';
import { promisify } from 'node:util';
import { refusalFor } from '../platform/answering.ts';
import { LIMITS } from '../protocol/limits.ts';
import { httpStatusOf, refusal, refuse, type Refusal } from '../protocol/refusals.ts';
import type { Services } from './services.ts';
import { admitBody } from './bodies.ts';
import { routeOf } from './observing.ts';
import { isOwnOrigin } from './origin.ts';
import { routes } from './routes/index.ts';

/** Express and its body parser mark what is the sender's fault with a 4xx status. */
function unreadable(error: { status?: number; message?: string }): Refusal | undefined {
  if (error instanceof URIError) return refusal('not-found');
  if (error.status === 413) return refusal('too-large');
  if (!error.status || error.status >= 500) return undefined;
  if (error instanceof SyntaxError) return refusal('broken-json');
  return refusal('invalid-input', { field: 'body', problem: error.message ?? '' });
}

const changes = ({ method }: Request): boolean => method !== 'GET' && method !== 'HEAD';

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- express knows it by its four parameters
export const answerRefusals: ErrorRequestHandler = (error, request, response, _) => {
  // Whoever asked has gone, as in the middle of a download.
  if (error.code === 'ERR_STREAM_PREMATURE_CLOSE') return;
  const answer =
    unreadable(error) ??
    refusalFor(`${request.method} ${routeOf(request)}`, error, { changes: changes(request) });
  // Only a broken connection tells the reader that the answer is not whole.
  if (response.headersSent) return void request.socket.destroy();
  if (answer.code === 'too-many-requests')
    response.set('retry-after', `${answer.details?.seconds}`);
  return void response.status(httpStatusOf(answer)).json(answer);
};

export function api(services: Services): Router {
  const router = Router();
  router.use('/api', (request, response, next) => {
    response.set('cache-control', 'no-store');
    if (changes(request) && !isOwnOrigin(request, services.phoneAddress)) refuse('foreign-origin');
    next();
  });

  // Whatever the Content-Type says: the origin check, not the type, keeps other sites' forms out.
  const readJson = promisify(express.json({ limit: LIMITS.requestBytes, type: () => true }));
  for (const { method, path, status = 200, body, handle } of routes) {
    router[method](path, async (request, response) => {
      const release = body && (await admitBody(services, request, LIMITS.requestBytes));
      try {
        if (body) await readJson(request, response);
        const answer = await handle({ services, request, response });
        if (!response.headersSent) response.status(status).json(answer);
      } finally {
        release?.();
      }
    });
  }
  router.use('/api', () => refuse('not-found'));
  return router;
}
