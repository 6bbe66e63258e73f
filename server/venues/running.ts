// An Organizer's home page shows these few facts of each event that is being played.
import type { MatchView, TournamentView } from '../protocol/view.ts';
import type { RunningEvent, TableList, WallColour } from '../protocol/walls.ts';
import type { Queries } from '../store/connection.ts';
import { overviewOf } from '../tournament/audiences/overview.ts';
import { currentPhase } from '../tournament/view/plan.ts';
import { callsIn, roundInPlay, roundsIn } from '../tournament/view/progress.ts';

const EVENTS_SHOWN = 24;
const TABLES_NAMED = 8;

/** One that nobody has touched for a day is no longer upcoming, and so not counted as running. */
export async function runningIds(sql: Queries, accountId: string): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select id from tournament_members join tournaments on id = tournament_id
    where account_id = ${accountId} and organizing and upcoming_until > now()
      and summary->>'status' in ('swiss', 'cut')
    order by created_at desc limit ${EVENTS_SHOWN}`;
  return rows.map(({ id }) => id).reverse();
}

const listOf = (matches: MatchView[]): TableList => ({
  count: matches.length,
  first: matches.slice(0, TABLES_NAMED).map(({ table }) => table),
});

export function runningEventOf(view: TournamentView, colour: WallColour | null): RunningEvent {
  const round = roundInPlay(view);
  const matches = round?.matches ?? [];
  return {
    id: view.id,
    name: view.settings.name,
    colour,
    round: view.rounds.length,
    stage: overviewOf(view).stages[roundsIn(view, currentPhase(view)).length - 1] ?? null,
    cutRound: view.rounds.filter(({ stage }) => stage === 'cut').length,
    tableSize: view.settings.tableSize,
    isRoundRunning: round !== undefined,
    clock: view.clock,
    tables: matches.length,
    open: listOf(matches.filter(({ wins }) => !wins)),
    disputes: listOf(matches.filter(({ status }) => status === 'disputed')),
    calls: listOf(callsIn(view)),
    announcement: view.announcement?.text ?? null,
  };
}
