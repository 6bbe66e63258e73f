// Listings query these rows. Each commit keeps them in step with the log.
import type postgres from 'postgres';
import type { ParticipantId } from '../../engine/index.ts';
import { queueOf } from '../tournament/door/queue.ts';
import { isSoldOut } from '../tournament/view/door.ts';
import type { TournamentSummary } from '../protocol/answers.ts';
import { isOver } from '../tournament/view/progress.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Queries } from './connection.ts';
import { searchKeysOf } from './search-keys.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

type Column = postgres.JSONValue;

function summaryOf({ view }: Tournament): TournamentSummary {
  const { name, startsAt, timeZone, location, format, ruleset, tableSize, visibility } =
    view.settings;
  return {
    ...{ name, startsAt, timeZone, location, format, ruleset, tableSize, visibility },
    id: view.id,
    status: view.status,
    participants: view.participants.length,
    rounds: view.rounds.length,
    ...(isSoldOut(view, view.participants.length) && { soldOut: true }),
    ...(view.settings.teams && { teams: true }),
  };
}

/**
 * Returns until when a Tournament counts as upcoming. One that was left unfinished must not do so
 * for ever.
 */
function upcomingUntil({ view, owner }: Tournament, now: number): Date {
  const { status, settings } = view;
  if (isOver(view) || settings.mode === 'afterwards' || !owner) return new Date(0);
  // The time is rounded up to the hour, so that a Result leaves the index alone.
  const touched = Math.ceil(now / HOUR_MS) * HOUR_MS;
  const start = settings.startsAt ? Date.parse(settings.startsAt) : undefined;
  if (status !== 'registration') return new Date(Math.max(touched, start ?? 0) + DAY_MS);
  return new Date(start === undefined ? touched + 30 * DAY_MS : start + DAY_MS);
}

/** Returns the columns of the Tournament's own row that follow from its state. */
export function listingOf(tournament: Tournament, now: number): Record<string, Column> {
  const { version, status, settings } = tournament.view;
  return {
    version,
    summary: { ...summaryOf(tournament) },
    public: settings.visibility === 'public',
    finished: status === 'finished',
    upcoming_until: upcomingUntil(tournament, now),
    ...searchKeysOf(settings),
  };
}

export function rowOfNew(tournament: Tournament, now: number): Record<string, Column> {
  const { id, settings } = tournament.view;
  const dates = { listed_at: new Date(settings.startsAt ?? now), created_at: new Date(now) };
  return { id, host_id: tournament.owner?.id ?? null, ...dates, ...listingOf(tournament, now) };
}

/** Tells whether a short or a real name stands for a Participant's username. */
export const isIncognito = (
  { view, details }: Tournament,
  id: ParticipantId | undefined,
): boolean => id !== undefined && (view.settings.shortNames || details[id]?.username !== undefined);

const OFFICES = ['owner', 'coOrganizers', 'judges', 'handoverTo'] as const;

const officials = ({ owner, coOrganizers, judges, handoverTo }: Tournament): string[] =>
  [owner, ...coOrganizers, ...judges, handoverTo].flatMap((account) => account?.id ?? []);

function playersAffected(before: Tournament, after: Tournament): string[] {
  const isSwitched = before.view.settings.shortNames !== after.view.settings.shortNames;
  if (!isSwitched && before.details === after.details) return [];
  const changedIn = ({ view, details }: Tournament): string[] =>
    view.participants
      .filter(
        ({ id, account }) => account && (isSwitched || before.details[id] !== after.details[id]),
      )
      .flatMap(({ id }) => details[id]?.accountId ?? []);
  const [was, is] = [before.participantOfAccount, after.participantOfAccount];
  return [...changedIn(before), ...changedIn(after)].filter(
    (id) => was[id] !== is[id] || isIncognito(before, was[id]) !== isIncognito(after, is[id]),
  );
}

function accountsAffected(before: Tournament, after: Tournament): Set<string> {
  const sameOfficials = OFFICES.every((office) => before[office] === after[office]);
  const [waited, waits] = [queueOf(before.waiting).byAccount, queueOf(after.waiting).byAccount];
  const waiters = waited === waits ? [] : [...waited.keys(), ...waits.keys()];
  return new Set([
    ...(sameOfficials ? [] : [...officials(before), ...officials(after)]),
    ...playersAffected(before, after),
    ...waiters.filter((id) => waited.has(id) !== waits.has(id)),
  ]);
}

/** Without `before` the Tournament is new, and has no players yet. */
export async function saveMembers(
  sql: Queries,
  before: Tournament | undefined,
  after: Tournament,
): Promise<void> {
  const accountIds = before ? [...accountsAffected(before, after)] : officials(after);
  if (accountIds.length === 0) return;
  const members = accountIds.map((id) => ({
    id,
    owning: after.owner?.id === id,
    organizing: [after.owner, ...after.coOrganizers].some((account) => account?.id === id),
    judging: after.judges.some((account) => account.id === id),
    playing: id in after.participantOfAccount,
    waiting: queueOf(after.waiting).byAccount.has(id),
    offered: after.handoverTo?.id === id,
    incognito: isIncognito(after, after.participantOfAccount[id]),
  }));
  await sql`
    delete from tournament_members
    where tournament_id = ${after.view.id} and account_id = any(${accountIds}::uuid[])`;
  await sql`
    insert into tournament_members
      (tournament_id, account_id, owning, organizing, judging, playing, waiting, handover_offered,
        incognito)
    select ${after.view.id}, * from json_to_recordset(${JSON.stringify(members)}::text::json)
      as member(id uuid, owning boolean, organizing boolean, judging boolean,
        playing boolean, waiting boolean, offered boolean, incognito boolean)
    where organizing or judging or playing or waiting or offered`;
}
