// The log is kept for ever, but a real name, player id or year of birth must not outlast its Account.
// Somebody who is removed from the list is forgotten at once, since a later Deletion would not find them.
import type { Commit } from '../tournament/commit.ts';
import type { EventOf, TournamentEvent } from '../tournament/events.ts';
import type { StoredEvent } from '../tournament/upcast.ts';
import type { Queries } from './connection.ts';

/** Each of these events, with this field blank, replays to the same state once its player has left. */
const PERSONAL: Partial<Record<TournamentEvent['type'], string>> = {
  realNameSet: 'realName',
  playerIdSet: 'playerId',
  birthYearSet: 'birthYear',
};

function leaversIn({ before, after, entries }: Commit): Set<string> {
  const events = entries.flatMap((entry) => entry.events);
  const left = events.flatMap((event) => {
    if (event.type === 'participantRemoved') return event.participant;
    if (event.type === 'participantsRemoved') return event.participants;
    if (event.type !== 'accountDeleted') return [];
    return Object.keys(after.details).filter(
      (id) => after.details[id]!.hadAccount && !before.details[id]?.hadAccount,
    );
  });
  const isFresh = events.some(({ type }) => type in PERSONAL);
  const isIdentified = (id: string): unknown => {
    const { wasIdentified, playerId, birthYear } = before.details[id] ?? {};
    return wasIdentified ?? playerId ?? birthYear;
  };
  return new Set(left.filter((id) => isFresh || isIdentified(id)));
}

/** Runs inside every commit, after its entries are in the log. */
export async function eraseIdentities(sql: Queries, commit: Commit): Promise<void> {
  const leavers = leaversIn(commit);
  if (leavers.size === 0) return;
  const { id } = commit.after.view;
  const patterns = [...Object.keys(PERSONAL), 'playerId', 'birthYear'].map((key) => `%"${key}"%`);
  const [only, another] = leavers;
  const rows = await sql<{ version: number; events: (StoredEvent & { participant?: string })[] }[]>`
    select version, events from tournament_log
    where tournament_id = ${id} and events::text like ${another ? '%' : `%"${only}"%`}
      and events::text like any (${patterns}::text[])`;
  const blanked = rows.map(({ version, events }) => ({
    version,
    events: events.map((event) => {
      // An import has the player id and the year in the event that adds the player.
      if (event.type === 'participantsAdded') {
        const newcomers = (event as EventOf<'participantsAdded'>).newcomers.map((one) =>
          leavers.has(one.id) ? { ...one, playerId: undefined, birthYear: undefined } : one,
        );
        return { ...event, newcomers };
      }
      const field = leavers.has(event.participant ?? '') && PERSONAL[event.type];
      return field ? { ...event, [field]: null } : event;
    }),
  }));
  await sql`
    update tournament_log set events = blanked.events
    from json_to_recordset(${JSON.stringify(blanked)}::text::json) as blanked(version integer, events json)
    where tournament_id = ${id} and tournament_log.version = blanked.version`;
  // The snapshot has them too, and the log alone gives the same state.
  await sql`delete from tournament_snapshots where tournament_id = ${id}`;
}
