import { ECDH } from 'node:crypto';
import { isIP } from 'node:net';
import { z } from 'zod';
import { line } from '../protocol/fields.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Queries } from '../store/connection.ts';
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

export async function subscribe(
  sql: Queries,
  { id, signInId }: { id: string; signInId: string },
  { endpoint, keys, language }: Required<z.infer<typeof subscriptionSchema>>,
): Promise<void> {
  // A shared device that passes to another Account must not get what was waiting for the last.
  await sql`delete from push_subscriptions where endpoint = ${endpoint} and account_id <> ${id}`;
  await sql`
    insert into push_subscriptions (endpoint, account_id, sign_in, p256dh, auth, language)
    values (${endpoint}, ${id}, ${signInId}, ${keys.p256dh}, ${keys.auth}, ${language})
    on conflict (endpoint) do update set sign_in = excluded.sign_in,
      p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language`;
  await sql`
    delete from push_subscriptions where endpoint in (
      select endpoint from push_subscriptions where account_id = ${id}
      order by created_at desc offset ${LIMITS.devicesPerAccount})`;
}

export async function unsubscribe(
  sql: Queries,
  endpoint: string,
  accountId?: string,
): Promise<void> {
  await sql`
    delete from push_subscriptions
    where endpoint = ${endpoint} ${accountId ? sql`and account_id = ${accountId}` : sql``}`;
}
