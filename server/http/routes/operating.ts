import { register } from 'prom-client';
import { firstAdminPath } from '../../accounts/admins.ts';
import { writeBackup } from '../../backup/write.ts';
import { holdsToken, requireAdmin } from '../caller.ts';
import { VERSION } from '../../platform/package-root.ts';
import { refuse } from '../../protocol/refusals.ts';
import { route, type Route } from '../route.ts';
import { backupRoutes } from './backups.ts';

export const operatingRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/healthz',
      summary: 'Answers "ok", or "read-only" while nothing can be saved. Fails while reads do.',
    },
    async ({ services: { sql } }) => {
      const [{ readOnly }] = await sql<[{ readOnly: boolean }]>`
        select current_setting('transaction_read_only')::boolean as "readOnly" from installation`;
      return { status: readOnly ? 'read-only' : 'ok' };
    },
  ),

  route(
    {
      method: 'get',
      path: '/metrics',
      summary: "This process's Prometheus metrics, for an Admin or the bearer of METRICS_TOKEN.",
      produces: 'text/plain',
    },
    async ({ services, request, response }) => {
      if (!holdsToken(request, services.config.metricsToken)) await requireAdmin(services, request);
      response.type(register.contentType).send(await register.metrics());
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/backup',
      summary: 'The whole database, for `tablecall backup` alone: it holds the secrets too.',
      produces: 'application/gzip',
    },
    async ({ services, request, response }) => {
      if (!holdsToken(request, services.controlToken)) refuse('not-found');
      await writeBackup(services.sql, response.type('application/gzip'));
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/opening',
      summary: "The version and the first Admin's link, for `tablecall open` alone.",
    },
    async ({ services, request }) => {
      if (!holdsToken(request, services.controlToken)) refuse('not-found');
      return { version: VERSION, adminPath: await firstAdminPath(services.sql) };
    },
  ),

  ...backupRoutes,
];
