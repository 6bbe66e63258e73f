import type postgres from 'postgres';
import type { Queries } from '../store/connection.ts';
import type { Commit } from '../tournament/commit.ts';
import { ADMITTED, newsOf, outdatedBy, recipientsMovedIn, ROUND, type News } from './news.ts';
import { isHolder, type Recipient } from './recipients.ts';
import type { Subscription } from './sender.ts';
import type { Language } from './texts.ts';

/**
 * This SQL condition holds if a subscription should get pushes. It is checked again at sending,
 * because a push can wait for a service that is down.
 */
const isListening = (sql: Queries): postgres.Fragment => sql`
  (sign_in is null or exists (
    select from sign_ins join accounts on accounts.id = sign_ins.account_id
    where token_hash = sign_in and sign_ins.expires_at > now() and wants_pushes and not locked
  ))`;

/**
 * Gives a query for the `endpoint` and `recipient` of these Accounts' devices, and one for these
 * Guests'. They stay apart, because one device may be in both.
 */
function devicesOf(sql: Queries, id: string, recipients: Recipient[]): postgres.Fragment[] {
  const [holders, accounts] = [
    recipients.filter(isHolder),
    recipients.filter((one) => !isHolder(one)),
  ];
  const ofAccounts = sql`
    select endpoint, account_id::text as recipient from push_subscriptions
    where account_id = any(${accounts}::uuid[])`;
  const ofHolders = sql`
    select endpoint, holder as recipient from push_tickets
    where tournament_id = ${id} and holder = any(${holders}::text[])`;
  return [...(accounts.length > 0 ? [ofAccounts] : []), ...(holders.length > 0 ? [ofHolders] : [])];
}

/**
 * Pushes are queued as part of the commit, so that a restart loses none and a slow service delays
 * no command.
 */
export async function queuePushes(sql: Queries, commit: Commit): Promise<void> {
  const { id } = commit.after.view;
  const outdated = outdatedBy(commit);
  // Outdated pushes are expired and not deleted, because the row of one that is on its way holds
  // back its successor.
  if (outdated.length > 0) {
    await sql`
      update push_outbox set expires_at = '-infinity' where tournament_id = ${id}
      ${outdated === 'all' ? sql`` : sql`and topic = any(${outdated}::text[])`}`;
  }

  for (const devices of devicesOf(sql, id, recipientsMovedIn(commit))) {
    await sql`
      update push_outbox set expires_at = '-infinity'
      where tournament_id = ${id} and topic = ${ROUND}
        and endpoint in (select endpoint from (${devices}) as devices)`;
  }
  const news = newsOf(commit);
  for (const devices of devicesOf(
    sql,
    id,
    news.map(({ to }) => to),
  )) {
    // A place can come free the night before, while a phone is off.
    await sql`
      insert into push_outbox (endpoint, tournament_id, topic, news, expires_at)
      select endpoint, ${id}, topic, news,
        now() + case when topic = ${ADMITTED} then interval '1 day' else interval '1 hour' end
      from json_to_recordset(${JSON.stringify(news)}::text::json)
        as addressed("to" text, topic text, news json)
      join (${devices}) as devices on recipient = "to"
      join push_subscriptions using (endpoint)
      where ${isListening(sql)}
      for key share of push_subscriptions
      on conflict (tournament_id, topic, endpoint) do update
      set news = excluded.news, revision = excluded.revision, attempts = 0,
        due_at = excluded.due_at, expires_at = excluded.expires_at`;
  }
}

export interface Outgoing extends Subscription {
  tournamentId: string;
  topic: string;
  revision: string;
  attempts: number;
  secondsLeft: number;
  news: News;
  language: Language;
}

/** Marks what is due as on its way, for longer than sending can take. */
export async function takeDue(sql: Queries, limit: number): Promise<Outgoing[]> {
  return sql<Outgoing[]>`
    with due as (
      select tournament_id, topic, endpoint, p256dh, auth, language
      from push_outbox join push_subscriptions using (endpoint)
      where due_at <= now() and expires_at > now() and sending_until < now() and ${isListening(sql)}
      order by due_at limit ${limit} for update of push_outbox skip locked
    )
    update push_outbox as outbox set sending_until = now() + interval '20 seconds'
    from due
    where (outbox.tournament_id, outbox.topic, outbox.endpoint)
      = (due.tournament_id, due.topic, due.endpoint)
    returning outbox.endpoint, p256dh, auth, language, outbox.tournament_id as "tournamentId",
      outbox.topic, revision, attempts, news,
      ceil(extract(epoch from expires_at - now()))::integer as "secondsLeft"`;
}

/** Without `retryAt` the push is done with. News that has taken its place meanwhile stays. */
export async function settle(sql: Queries, push: Outgoing, retryAt?: Date): Promise<void> {
  const same = sql`revision = ${push.revision}`;
  await sql`
    update push_outbox set sending_until = '-infinity',
      attempts = case when ${same} then attempts + 1 else attempts end,
      due_at = case when ${same} then ${retryAt ?? 'infinity'}::timestamptz else due_at end
    where (tournament_id, topic, endpoint) = (${push.tournamentId}, ${push.topic}, ${push.endpoint})`;
}

export async function sweep(sql: Queries): Promise<void> {
  await sql`
    delete from push_outbox
    where (expires_at <= now() or due_at = 'infinity') and sending_until < now()`;
}
