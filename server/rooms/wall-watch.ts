import { repeat, type Job } from '../platform/jobs.ts';
import type { Sql } from '../store/connection.ts';
import { renewedGrants } from '../venues/walls.ts';
import type { Caller, RoomServices, TournamentRoom } from './room.ts';

const LOOK_EVERY_MS = 5_000;

async function lookAt(sql: Sql, room: TournamentRoom, maker?: string): Promise<void> {
  const callers = room.clients
    .map(({ auth }) => auth as Caller)
    .filter(({ actor }) =>
      actor.grants.some((grant) => grant.kind === 'wall' && grant.maker === (maker ?? grant.maker)),
    );
  const changed = new Set<Caller>();
  for (const caller of callers) {
    const grants = await renewedGrants(sql, room.writer.lease.id, caller.actor.grants);
    if (grants.length === caller.actor.grants.length) continue;
    caller.actor = { ...caller.actor, grants };
    changed.add(caller);
  }
  if (changed.size > 0) await room.checkCallers((caller) => changed.has(caller));
}

/**
 * Closes the sockets that a Wall's link no longer opens. It looks on a notice of the Wall's maker,
 * and now and then for a socket that was reserved just before one, or whose notice was lost.
 */
export function watchWalls({ sql, notices }: RoomServices, rooms: () => TournamentRoom[]): Job {
  const look = async (maker?: string): Promise<void> =>
    void (await Promise.all(rooms().map((room) => lookAt(sql, room, maker))));
  notices.subscribe('account', look);
  return repeat('checking Walls', LOOK_EVERY_MS, () => look());
}
