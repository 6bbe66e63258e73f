// A device left signed in at the venue must not be enough to take an Account, or the server, over.

import { accountWith } from '../accounts/accounts.ts';
import type { Verified } from '../accounts/verified.ts';
import { isSameSecret, signature } from '../platform/digest.ts';
import { refuse } from '../protocol/refusals.ts';
import { addressOf } from './address.ts';
import { requireAccount, type SignedIn } from './caller.ts';
import type { Exchange } from './route.ts';
import type { Services } from './services.ts';

const PASS_LIFETIME_MS = 2 * 60_000;

export async function confirmed(
  { services, request }: Exchange,
  typed: string,
): Promise<SignedIn & Verified> {
  const account = await requireAccount(services, request);
  const { username } = account;
  const { passwordHash } = await services.rateLimits.passwordCheck(
    { address: addressOf(request), username, isKnown: true },
    () => accountWith(services.sql, { username, password: typed }),
  );
  return { ...account, passwordHash };
}

/** A pass stands for the password in a download or an upload, which have no room for it. */
export function passFor(
  { deviceSecret }: Services,
  { signInId }: SignedIn,
  until = Date.now() + PASS_LIFETIME_MS,
): string {
  return `${until}.${signature(deviceSecret, `pass\n${signInId}\n${until}`)}`;
}

export function requirePass(services: Services, account: SignedIn, pass = ''): void {
  const until = parseInt(pass);
  if (!(until > Date.now()) || !isSameSecret(pass, passFor(services, account, until)))
    refuse('password-needed');
}
