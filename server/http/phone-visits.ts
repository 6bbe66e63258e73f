// The desk shows whether a phone has got through. Only the server can know that.
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { isThisMachine } from '../platform/addresses.ts';
import { logError } from '../platform/logger.ts';
import { isTournamentId } from '../platform/tournament-ids.ts';
import type { Queries } from '../store/connection.ts';

/** A hall opens its page two thousand times in a minute, and one of those is proof enough. */
const NOTE_EVERY_MS = 10_000;
const LONGEST_HOST = 260;
/** In a container the laptop's own browser has another address, but it still asks for this host. */
const LOOPBACK = /^(localhost|\[::1])$/;

/** Notes that another device was shown a Tournament's page. */
export function notePhones(sql: Queries): RequestHandler<{ id: string }> {
  const noted = new LRUCache<string, true>({ max: 2_000, ttl: NOTE_EVERY_MS });
  return (request, response, next) => {
    const { id } = request.params;
    const { ip = '', hostname, host = '' } = request;
    response.once('finish', () => {
      if (response.statusCode !== 200 || noted.has(id) || !isTournamentId(id)) return;
      if (isThisMachine(ip) || LOOPBACK.test(hostname) || host.length > LONGEST_HOST) return;
      noted.set(id, true);
      sql`
        insert into phone_visits (tournament_id, host, at)
        select id, ${host.toLowerCase()}, now() from tournaments where id = ${id}
        on conflict (tournament_id) do update set host = excluded.host, at = excluded.at
      `.catch((error: unknown) => logError("noting a phone's visit", error));
    });
    next();
  };
}

/** A visit by another address of the server proves nothing, as after a change of Wi-Fi. */
export async function latestPhoneVisit(
  sql: Queries,
  tournamentId: string,
  host: string | undefined,
): Promise<number | null> {
  const [visit] = await sql<{ host: string; at: Date }[]>`
    select host, at from phone_visits where tournament_id = ${tournamentId}`;
  return visit && visit.host === (host ?? visit.host) ? visit.at.getTime() : null;
}
