import type { RequestHandler } from 'express';
import type { Server } from 'node:http';
import { logError } from '../platform/logger.ts';
import { packagePath, packageUrl } from '../platform/package-root.ts';

const PROTOCOL_HEADER = 'x-tablecall-protocol';

export interface Pages {
  handlers: RequestHandler[];
  close(): Promise<void>;
}

// The pages are a bundle of their own, which can import nothing of the server's.
Object.assign(globalThis, { [Symbol.for('tablecall.logError')]: logError });

/** The pages are rendered from the same API that everybody else uses, with the visitor's cookies. */
export function tellPagesOfApi(origin: string): void {
  Object.assign(globalThis, { [Symbol.for('tablecall.apiOrigin')]: origin });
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
