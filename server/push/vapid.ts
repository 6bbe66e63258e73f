import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import type { Config } from '../config.ts';
import { StartupError } from '../startup-error.ts';
import type { Sql } from '../store/connection.ts';
import { secret } from '../store/secrets.ts';

export interface Vapid {
  subject: string;
  publicKey: string;
  privateKey: string;
}

// Push services want a contact. This one is reserved for examples, and so is nobody's.
const NO_CONTACT = 'mailto:tablecall@example.com';

/** Who the server is to push services. The keys last, as subscriptions are bound to them. */
export async function vapidOf(sql: Sql, config: Config): Promise<Vapid> {
  const { vapidPublicKey: publicKey = '', vapidPrivateKey: privateKey = '', publicUrl } = config;
  const keys =
    publicKey || privateKey
      ? { publicKey, privateKey }
      : JSON.parse(await secret(sql, 'vapid', () => JSON.stringify(generateVAPIDKeys())));
  const subject = config.vapidSubject || (publicUrl?.startsWith('https:') ? publicUrl : NO_CONTACT);
  try {
    getVapidHeaders('https://example.com', subject, keys.publicKey, keys.privateKey, 'aes128gcm');
  } catch (error) {
    throw new StartupError(`The VAPID settings cannot be used: ${(error as Error).message}`);
  }
  return { subject, ...keys };
}
