import { hasOtherAdmin } from './admins.ts';
import type { DeletionEffects, NamedTournament } from '../protocol/deletion.ts';
import type { Queries } from '../store/connection.ts';

/** Returns what others would lose by an Account's Deletion, so that it can hand over first. */
export async function deletionEffects(
  sql: Queries,
  account: { id: string; admin: boolean },
): Promise<DeletionEffects> {
  const rows = await sql<(NamedTournament & { isPrivate: boolean })[]>`
    select id, summary->>'name' as name, summary->>'visibility' = 'private' as "isPrivate"
    from tournament_members mine join tournaments on id = tournament_id
    where account_id = ${account.id} and owning
      and (summary->>'visibility' = 'private' or summary->>'status' not in ('finished', 'cancelled'))
      and not exists (
        select from tournament_members other
        where other.tournament_id = id and other.organizing and other.account_id <> mine.account_id)
    order by created_at desc`;
  const named = (wanted: boolean): NamedTournament[] =>
    rows.flatMap(({ isPrivate, ...tournament }) => (isPrivate === wanted ? tournament : []));
  return {
    unattended: named(false),
    deleted: named(true),
    lastAdmin: account.admin && !(await hasOtherAdmin(sql, account.id)),
  };
}
