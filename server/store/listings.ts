// The rows that listings query. Each commit keeps them in step with the log.
import type { MyTournament, TournamentSummary } from '../protocol/answers.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Queries } from './connection.ts';

const MY_TOURNAMENTS_SHOWN = 1_000;

export function summaryOf({ view }: Tournament): TournamentSummary {
  const { name, startsAt, timeZone, location, format, ruleset, tableSize, visibility } =
    view.settings;
  return {
    ...{ name, startsAt, timeZone, location, format, ruleset, tableSize, visibility },
    id: view.id,
    status: view.status,
    participants: view.participants.length,
    rounds: view.rounds.length,
  };
}

type Ties = Pick<Tournament, 'owner' | 'coOrganizers' | 'handoverTo' | 'participantOfAccount'>;

const NO_TIES: Ties = { owner: null, coOrganizers: [], handoverTo: null, participantOfAccount: {} };

const officials = ({ owner, coOrganizers, handoverTo }: Ties): string[] =>
  [owner, ...coOrganizers, handoverTo].flatMap((account) => account?.id ?? []);

function accountsAffected(before: Ties, after: Ties): Set<string> {
  const sameOfficials = (['owner', 'coOrganizers', 'handoverTo'] as const).every(
    (field) => before[field] === after[field],
  );
  const [was, is] = [before.participantOfAccount, after.participantOfAccount];
  const players = was === is ? [] : [...Object.keys(was), ...Object.keys(is)];
  return new Set([
    ...(sameOfficials ? [] : [...officials(before), ...officials(after)]),
    ...players.filter((id) => was[id] !== is[id]),
  ]);
}

export async function saveMembers(
  sql: Queries,
  before: Tournament | undefined,
  after: Tournament,
): Promise<void> {
  const accountIds = [...accountsAffected(before ?? NO_TIES, after)];
  if (accountIds.length === 0) return;
  const members = accountIds.map((id) => ({
    id,
    owning: after.owner?.id === id,
    organizing: [after.owner, ...after.coOrganizers].some((account) => account?.id === id),
    playing: id in after.participantOfAccount,
    offered: after.handoverTo?.id === id,
  }));
  await sql`
    delete from tournament_members
    where tournament_id = ${after.view.id} and account_id = any(${accountIds}::uuid[])`;
  await sql`
    insert into tournament_members
      (tournament_id, account_id, owning, organizing, playing, handover_offered)
    select ${after.view.id}, * from json_to_recordset(${JSON.stringify(members)}::text::json)
      as member(id uuid, owning boolean, organizing boolean, playing boolean, offered boolean)
    where organizing or playing or offered`;
}

export async function tournamentsOf(sql: Queries, accountId: string): Promise<MyTournament[]> {
  type Ties = Omit<MyTournament, keyof TournamentSummary>;
  const rows = await sql<(Ties & { summary: TournamentSummary })[]>`
    select summary, organizing, playing, handover_offered as "handoverOffered"
    from tournament_members join tournaments on id = tournament_id
    where account_id = ${accountId}
    order by created_at desc limit ${MY_TOURNAMENTS_SHOWN}`;
  return rows.map(({ summary, ...ties }) => ({ ...summary, ...ties }));
}
