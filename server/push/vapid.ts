import { LRUCache } from 'lru-cache';
import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import type { Config } from '../platform/config.ts';
import { log } from '../platform/logger.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Sql } from '../store/connection.ts';
import { secret } from '../store/secrets.ts';
import { isPublicName } from './subscriptions.ts';

export interface Vapid {
  subject: string;
  publicKey: string;
  privateKey: string;
}

// Push services want a contact. This one is reserved for examples, and so is nobody's.
const NO_CONTACT = 'mailto:tablecall@example.com';

const RESERVED_NAME = /\.(test|invalid|example|home|corp)$/i;

const HOUR_MS = 3_600_000;
/**
 * Push services accept a token for a day at most, so half a day leaves room for a clock that runs
 * ahead.
 */
const TOKEN_LIFE_MS = 12 * HOUR_MS;
/** Apple asks that a token is renewed no more than once an hour. */
const TOKEN_USE_MS = 6 * HOUR_MS;
const MOST_SERVICES = 1_000;

/** Apple refuses every push whose contact is at a name such as `laptop.local` or `localhost`. */
function isLocal(contact: string): boolean {
  const url = URL.parse(contact);
  const host = url?.protocol === 'mailto:' ? url.pathname.split('@').at(-1) : url?.hostname;
  return host !== undefined && (!isPublicName(host) || RESERVED_NAME.test(host));
}

function subjectOf({ vapidSubject, publicUrl }: Config): string {
  if (vapidSubject && !isLocal(vapidSubject)) return vapidSubject;
  if (vapidSubject)
    log.warn('VAPID_SUBJECT is not used, as Apple refuses a contact that is not public');
  return publicUrl?.startsWith('https:') && !isLocal(publicUrl) ? publicUrl : NO_CONTACT;
}

/** Gives the `Authorization` header for a push service, and signs anew only when that is due. */
export function authorizations({
  subject,
  publicKey,
  privateKey,
}: Vapid): (service: string) => string {
  const tokens = new LRUCache<string, { header: string; signedAt: number }>({ max: MOST_SERVICES });
  return (service) => {
    // A token's age goes by the wall clock, because the cache's own clock stands still while a
    // laptop sleeps.
    const now = Date.now();
    const known = tokens.get(service);
    if (known && Math.abs(now - known.signedAt) < TOKEN_USE_MS) return known.header;
    const expiry = Math.floor((now + TOKEN_LIFE_MS) / 1000);
    const signed = getVapidHeaders(service, subject, publicKey, privateKey, 'aes128gcm', expiry);
    tokens.set(service, { header: signed.Authorization, signedAt: now });
    return signed.Authorization;
  };
}

/**
 * Returns the server's identity for push services. The keys are kept, because subscriptions are
 * bound to them.
 */
export async function vapidOf(sql: Sql, config: Config): Promise<Vapid> {
  const { vapidPublicKey: publicKey = '', vapidPrivateKey: privateKey = '' } = config;
  const keys =
    publicKey || privateKey
      ? { publicKey, privateKey }
      : JSON.parse(await secret(sql, 'vapid', () => JSON.stringify(generateVAPIDKeys())));
  const subject = subjectOf(config);
  try {
    getVapidHeaders('https://example.com', subject, keys.publicKey, keys.privateKey, 'aes128gcm');
  } catch (error) {
    throw new StartupError(`The VAPID settings cannot be used: ${(error as Error).message}`);
  }
  return { subject, ...keys };
}
