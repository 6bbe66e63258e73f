import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { setWantsPushes } from '../../accounts/accounts.ts';
import { deleteAccount, rename } from '../../accounts/changes.ts';
import { ownData } from '../../accounts/own-data.ts';
import { hashPassword } from '../../accounts/passwords.ts';
import { replaceRecoveryCode, setPassword } from '../../accounts/recovery.ts';
import { whileVerified } from '../../accounts/verified.ts';
import { accountsAreOpen, requireWayToAdmin } from '../../accounts/admins.ts';
import { onceATurn } from '../../platform/once-a-turn.ts';
import type { Me } from '../../protocol/answers.ts';
import { password, typedPassword, username } from '../../protocol/fields.ts';
import { refuse } from '../../protocol/refusals.ts';
import { requireAccount, signedIn } from '../caller.ts';
import { confirmed } from '../confirming.ts';
import { setSignInToken, signInTokenOf } from '../cookies.ts';
import { route, type Route } from '../route.ts';

/** Every page asks this. */
const accountsOpenNow = onceATurn(accountsAreOpen);

export const meRoutes: Route[] = [
  route(
    { method: 'get', path: '/api/me', summary: 'The signed-in Account, if any.' },
    async ({ services, request }): Promise<Me> => {
      const me = await signedIn(services, request);
      return {
        account: me && {
          username: me.username,
          locked: me.locked,
          admin: me.admin,
          wantsPushes: me.wantsPushes,
        },
        ...(!me && signInTokenOf(request) && { signedOut: true }),
        accountsOpen: await accountsOpenNow(services.sql),
        pushKey: services.pushKey,
        publicUrl: services.phoneAddress.url,
        addresses: services.phoneAddress.both,
      };
    },
  ),

  route(
    {
      method: 'patch',
      path: '/api/me',
      summary: 'Renames the Account, or turns its pushes on or off.',
      status: 204,
      body: z.strictObject({ username, wantsPushes: z.boolean() }).partial(),
    },
    async ({ services, request, body }) => {
      const { id } = await requireAccount(services, request);
      if (body.username !== undefined) {
        await services.rateLimits.costly(id);
        await rename(services, id, body.username);
      }
      if (body.wantsPushes !== undefined) await setWantsPushes(services.sql, id, body.wantsPushes);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/me/password',
      summary: 'Changes the password, and signs every other device out.',
      status: 204,
      body: z.strictObject({ current: typedPassword, password }),
    },
    async (exchange) => {
      const { services, body } = exchange;
      const account = await confirmed(exchange, body.current);
      const { id, signInId } = account;
      const passwordHash = await hashPassword(body.password);
      await whileVerified(services.sql, account, (sql) =>
        setPassword(sql, id, passwordHash, signInId),
      );
      services.notices.publish('account', id);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/me/recovery-code',
      summary: 'Makes a new recovery code, which ends the old one.',
      body: z.strictObject({ password: typedPassword }),
    },
    async (exchange) => {
      const account = await confirmed(exchange, exchange.body.password);
      return whileVerified(exchange.services.sql, account, async (sql) => ({
        recoveryCode: await replaceRecoveryCode(sql, account.id),
      }));
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/me/deletion',
      summary: 'Deletes the Account. Its Participants become Guests.',
      status: 204,
      body: z.strictObject({ password: typedPassword }),
    },
    async (exchange) => {
      const account = await confirmed(exchange, exchange.body.password);
      if (account.admin) await requireWayToAdmin(exchange.services.sql, account.id);
      await deleteAccount(exchange.services, account);
      setSignInToken(exchange.response, '');
    },
  ),

  route(
    { method: 'get', path: '/api/me/data', summary: 'All that is stored about the Account.' },
    async ({ services, request, response }) => {
      const { id } = (await signedIn(services, request)) ?? refuse('sign-in-needed');
      await services.rateLimits.costly(id);
      const data = await ownData(services, id);
      await pipeline(data, response.attachment('tablecall-my-data.json'));
    },
  ),
];
