import { ECDH } from 'node:crypto';
import { isIP } from 'node:net';
import { z } from 'zod';
import { line } from '../protocol/fields.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Queries, Sql } from '../store/connection.ts';
import type { Recipient } from './recipients.ts';
import { LANGUAGES } from './texts.ts';

const LOCAL_NAME = /(^|\.)(local|localhost|localdomain|internal|lan|home\.arpa)$/;

export function isPublicName(host: string): boolean {
  const name = host.toLowerCase().replace(/\.$/, '');
  return name.includes('.') && !isIP(name) && !LOCAL_NAME.test(name);
}

/**
 * This first check is there to give a clear refusal. The sender checks the address that the name
 * resolves to.
 */
function looksPublic(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  return url?.protocol === 'https:' && !url.username && !url.password && isPublicName(url.hostname);
}

function isCurvePoint(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url', 'base64url') === key;
  } catch {
    return false;
  }
}

export const endpointSchema = line(2_000).refine(looksPublic, 'must be a public HTTPS address');

/**
 * A subscription comes as `PushSubscription.toJSON()` gives it, with the device's language added.
 */
export const subscriptionSchema = z.object({
  endpoint: endpointSchema,
  keys: z.object({
    p256dh: z.base64url().max(100).refine(isCurvePoint, 'is not a P-256 public key'),
    auth: z.base64url().length(22),
  }),
  language: z.enum(LANGUAGES).optional(),
});

/** A device listens for its signed-in Account, for the tickets that it holds as a Guest, or both. */
export interface Listener {
  account: { id: string; signInId: string } | null;
  tickets: { tournament: string; holder: Recipient }[];
}

async function keepTickets(sql: Queries, endpoint: string, { tickets }: Listener): Promise<void> {
  await sql`delete from push_tickets where endpoint = ${endpoint}`;
  for (const { tournament, holder } of tickets) {
    await sql`
      insert into push_tickets (tournament_id, endpoint, holder)
      select id, ${endpoint}, ${holder} from tournaments where id = ${tournament}
      on conflict do nothing`;
    await sql`
      delete from push_tickets where tournament_id = ${tournament} and endpoint in (
        select endpoint from push_tickets where tournament_id = ${tournament} and holder = ${holder}
        order by created_at desc offset ${LIMITS.devicesPerAccount})`;
  }
}

/** A Guest never signs out, so their device is forgotten once its Tournaments are past. */
const forgetPastGuests = (sql: Queries): Promise<unknown> => sql`
  delete from push_subscriptions where account_id is null and endpoint not in (
    select endpoint from push_tickets join tournaments on id = tournament_id
    where upcoming_until > now())`;

export async function subscribe(
  sql: Sql,
  listener: Listener,
  { endpoint, keys, language }: Required<z.infer<typeof subscriptionSchema>>,
): Promise<void> {
  const { id = null, signInId = null } = listener.account ?? {};
  await sql.begin(async (transaction) => {
    // A shared device that passes to another Account must not get what was waiting for the last.
    await transaction`
      delete from push_subscriptions
      where endpoint = ${endpoint} and account_id is distinct from ${id}::uuid`;
    await transaction`
      insert into push_subscriptions (endpoint, account_id, sign_in, p256dh, auth, language)
      values (${endpoint}, ${id}, ${signInId}, ${keys.p256dh}, ${keys.auth}, ${language})
      on conflict (endpoint) do update set sign_in = excluded.sign_in,
        p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language`;
    await keepTickets(transaction, endpoint, listener);
  });
  if (id === null) return void (await forgetPastGuests(sql));
  await sql`
    delete from push_subscriptions where endpoint in (
      select endpoint from push_subscriptions where account_id = ${id}
      order by created_at desc offset ${LIMITS.devicesPerAccount})`;
}

/** With a listener, this ends a subscription only if it is that listener's. */
export async function unsubscribe(
  sql: Queries,
  endpoint: string,
  listener?: Listener,
): Promise<void> {
  const isOwn = sql`and account_id is not distinct from ${listener?.account?.id ?? null}::uuid`;
  await sql`delete from push_subscriptions where endpoint = ${endpoint} ${listener ? isOwn : sql``}`;
}
