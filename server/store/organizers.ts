import type { Tournament } from '../tournament/state.ts';
import type { Queries } from './connection.ts';
import { upcastAll, type Stored } from './event-log.ts';

const PATTERNS = ['%"tournamentCreated"%', '%"ownerChanged"%', '%"coOrganizerAdded"%'];

/** Each answer takes a pass over the log, and a whole list of regulars may ask for the same one. */
const known = new WeakMap<Tournament, string[]>();

/** Returns the ids of all Accounts that have organized the Tournament at any time. */
export async function organizersEver(sql: Queries, tournament: Tournament): Promise<string[]> {
  if (known.has(tournament)) return known.get(tournament)!;
  const rows = await sql<Stored<object>[]>`
    select events from tournament_log
    where tournament_id = ${tournament.view.id} and events::text like any (${PATTERNS}::text[])`;
  const ids = upcastAll(rows)
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type === 'tournamentCreated') return event.owner.id;
      const isAdded = event.type === 'ownerChanged' || event.type === 'coOrganizerAdded';
      return isAdded && event.account ? event.account.id : [];
    });
  known.set(tournament, ids);
  return ids;
}
