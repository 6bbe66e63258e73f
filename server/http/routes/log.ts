import { z } from 'zod';
import { participantId } from '../../protocol/fields.ts';
import { logOf } from '../../reports/log.ts';
import { visit } from '../caller.ts';
import { route, type Route } from '../route.ts';

const number = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);

export const logRoute: Route = route(
  {
    method: 'get',
    path: '/api/tournaments/:id/log',
    summary: 'Who did what and when, latest first; by Participant or table if asked.',
    query: z.object({ participant: participantId, table: number, after: number }).partial(),
  },
  async ({ services, request, query }) =>
    logOf(services.sql, (await visit(services, request, 'organizer')).tournament, query),
);
