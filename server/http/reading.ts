import type { z } from 'zod';
import type { Role } from '../tournament/command.ts';
import { visit, type Visit } from './caller.ts';
import { route, type Exchange, type Route } from './route.ts';

interface Described<Query> {
  /** `under` is the part of the path that follows the Tournament's own. */
  under: string;
  role: Role;
  summary: string;
  produces?: string;
  query?: Query;
}

/** Makes a route that reads one Tournament, for those who have the role in it. */
export function reading<Query extends z.ZodObject>(
  { under, role, ...rest }: Described<Query>,
  answer: (visit: Visit, exchange: Exchange & { query: z.output<Query> }) => unknown,
): Route {
  return route({ method: 'get', path: `/api/tournaments/:id${under}`, ...rest }, async (exchange) =>
    answer(await visit(exchange.services, exchange.request, role), exchange),
  );
}
