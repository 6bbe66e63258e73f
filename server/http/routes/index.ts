import { openApiDocument } from '../openapi.ts';
import { route, type Route } from '../route.ts';
import { accountRoutes } from './accounts.ts';
import { commandRoutes } from './commands.ts';
import { readRoutes } from './reads.ts';

let document: object | undefined;

export const routes: Route[] = [
  route({ method: 'get', path: '/healthz', summary: 'Answers once the server serves.' }, () => ({
    status: 'ok',
  })),
  route(
    { method: 'get', path: '/api/openapi.json', summary: 'This document.' },
    () => (document ??= openApiDocument(routes)),
  ),
  ...accountRoutes,
  ...commandRoutes,
  ...readRoutes,
];
