import { z } from 'zod';
import { accountWith, createAccount } from '../../accounts/accounts.ts';
import { recover } from '../../accounts/recovery.ts';
import { signIn, signOut, signOutEverywhere } from '../../accounts/sign-ins.ts';
import { whileVerified, type Verified } from '../../accounts/verified.ts';
import { accountsAreOpen } from '../../accounts/admins.ts';
import { line, password, typedPassword, username } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { addressOf } from '../address.ts';
import { signedIn } from '../caller.ts';
import { setSignInToken } from '../cookies.ts';
import { knowsDevice, markDevice } from '../known-devices.ts';
import { route, type Exchange, type Route } from '../route.ts';

const typed = line(LIMITS.nameLength);

async function signInAs(
  { services, response }: Exchange,
  account: Verified & { recoveryCode?: string },
): Promise<{ username: string; recoveryCode?: string }> {
  const { id, username, recoveryCode } = account;
  const token = await whileVerified(services.sql, account, (sql) => signIn(sql, id));
  setSignInToken(response, token);
  markDevice(services, response, username);
  return { username, recoveryCode };
}

async function signingOut(
  { services, request, response }: Exchange,
  everywhere: boolean,
): Promise<void> {
  const account = await signedIn(services, request);
  if (account) {
    const { sql, notices } = services;
    await (everywhere ? signOutEverywhere(sql, account.id) : signOut(sql, account.signInId));
    notices.publish('account', account.id);
  }
  // The cookie is removed only now, because after a failure the device needs it to try again.
  setSignInToken(response, '');
  if (!account && everywhere) refuse('sign-in-needed');
}

export const accountRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/accounts',
      summary: 'Makes an Account and sets its sign-in cookie. Answers with its recovery code.',
      status: 201,
      body: z.strictObject({ username, password }),
    },
    async (exchange) => {
      const { services, request, body } = exchange;
      if (!(await accountsAreOpen(services.sql))) refuse('accounts-closed');
      await services.rateLimits.newPassword(addressOf(request));
      return signInAs(exchange, await createAccount(services.sql, body));
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/sign-ins',
      summary: 'Signs in and sets the cookie.',
      status: 201,
      body: z.strictObject({ username: typed, password: typedPassword }),
    },
    async (exchange) => {
      const { services, request, body } = exchange;
      const isKnown = knowsDevice(services, request, body.username);
      const guesser = { address: addressOf(request), username: body.username, isKnown };
      const account = await services.rateLimits.passwordCheck(guesser, () =>
        accountWith(services.sql, body),
      );
      return signInAs(exchange, account);
    },
  ),

  route(
    { method: 'delete', path: '/api/sign-ins/current', summary: 'Signs out.', status: 204 },
    (exchange) => signingOut(exchange, false),
  ),

  route(
    { method: 'delete', path: '/api/sign-ins', summary: 'Signs out on every device.', status: 204 },
    (exchange) => signingOut(exchange, true),
  ),

  route(
    {
      method: 'post',
      path: '/api/recoveries',
      summary: "Sets a new password by the recovery code or an Admin's link, and signs in.",
      status: 201,
      body: z.strictObject({
        proof: z.union([
          z.strictObject({ username: typed, code: typed }),
          z.strictObject({ token: typed }),
        ]),
        password,
      }),
    },
    async (exchange) => {
      const { services, request, body } = exchange;
      await services.rateLimits.newPassword(addressOf(request));
      const account = await recover(services.sql, body.proof, body.password);
      services.notices.publish('account', account.id);
      return signInAs(exchange, account);
    },
  ),
];
