import express, { type RequestHandler } from 'express';
import { IncomingMessage, ServerResponse, type Server } from 'node:http';
import { Socket } from 'node:net';
import { logError } from '../platform/logger.ts';
import { packagePath, packageUrl } from '../platform/package-root.ts';
import { answerRefusals, api } from './api.ts';
import type { Services } from './services.ts';

const PROTOCOL_HEADER = 'x-tablecall-protocol';

export interface Pages {
  handlers: RequestHandler[];
  close(): Promise<void>;
}

// The pages are a bundle of their own, which can import nothing of the server's.
Object.assign(globalThis, { [Symbol.for('tablecall.logError')]: logError });

/**
 * The pages are rendered from the same API that everybody else uses, with the visitor's cookies.
 * They call it within the process, because a request over loopback costs as much as the rendering.
 */
export function tellPagesOfApi(services: Services): void {
  const app = express()
    .set('etag', false)
    .use(services.intermission.gate, api(services), answerRefusals);
  const socket = new Socket();
  const readApi = (url: string, cookie: string): Promise<{ status: number; text: string }> =>
    new Promise((resolve) => {
      const request = Object.assign(new IncomingMessage(socket), {
        method: 'GET',
        url,
        headers: { cookie },
      });
      const response = new ServerResponse(request);
      // No route that a page reads streams its answer.
      response.end = (body?: unknown) => {
        resolve({ status: response.statusCode, text: String(body ?? '') });
        response.writeHead(response.statusCode).emit('close');
        return response;
      };
      app(request, response);
    });
  Object.assign(globalThis, { [Symbol.for('tablecall.readApi')]: readApi });
}

export async function builtPages(): Promise<Pages> {
  // SvelteKit's adapter assumes HTTPS unless a header says otherwise.
  process.env.PROTOCOL_HEADER = PROTOCOL_HEADER;
  const nameProtocol: RequestHandler = (request, _, next) => {
    request.headers[PROTOCOL_HEADER] = request.protocol;
    next();
  };
  const { handler } = await import(packageUrl('build/handler.js').href);
  return { handlers: [nameProtocol, handler as RequestHandler], close: async () => {} };
}

export async function pagesFromSource(server: Server): Promise<Pages> {
  const { createServer } = await import('vite');
  const vite = await createServer({
    root: packagePath('.'),
    server: { middlewareMode: true, hmr: { server } },
  });
  return { handlers: [vite.middlewares], close: () => vite.close() };
}
