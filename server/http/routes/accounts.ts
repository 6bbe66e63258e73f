import { z } from 'zod';
import { accountWith, createAccount } from '../../accounts/accounts.ts';
import { signIn, signOut, signOutEverywhere } from '../../accounts/sign-ins.ts';
import type { Me } from '../../protocol/answers.ts';
import { line, password, username } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { tournamentsOf } from '../../store/listings.ts';
import type { AccountRef } from '../../tournament/state.ts';
import { callerOf, requireAccount } from '../caller.ts';
import { setSignInToken } from '../cookies.ts';
import { route, type Exchange, type Route } from '../route.ts';

async function signInAs(
  { services, response }: Exchange,
  account: AccountRef,
): Promise<Me['account']> {
  setSignInToken(response, await signIn(services.sql, account.id));
  return { username: account.username };
}

export const accountRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/accounts',
      summary: 'Makes an Account and sets its sign-in cookie.',
      status: 201,
      body: z.strictObject({ username, password }),
    },
    async (exchange) => {
      const { services, request, body } = exchange;
      await services.rateLimits.newPassword(request.ip ?? '');
      return signInAs(exchange, await createAccount(services.sql, body));
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/sign-ins',
      summary: 'Signs in and sets the cookie.',
      status: 201,
      body: z.strictObject({
        username: line(LIMITS.nameLength),
        password: z.string().max(LIMITS.passwordLength),
      }),
    },
    async (exchange) => {
      const { services, request, body } = exchange;
      const account = await services.rateLimits.passwordCheck(request.ip ?? '', body.username, () =>
        accountWith(services.sql, body),
      );
      return signInAs(exchange, account);
    },
  ),

  route(
    { method: 'delete', path: '/api/sign-ins/current', summary: 'Signs out.', status: 204 },
    async ({ services, request, response }) => {
      const { actor, signInId } = await callerOf(services, request);
      if (signInId) await signOut(services.sql, signInId);
      if (actor.account) await services.rooms.accountChanged(actor.account.id);
      setSignInToken(response, '');
    },
  ),

  route(
    { method: 'delete', path: '/api/sign-ins', summary: 'Signs out on every device.', status: 204 },
    async ({ services, request, response }) => {
      const { id } = await requireAccount(services, request);
      await signOutEverywhere(services.sql, id);
      await services.rooms.accountChanged(id);
      setSignInToken(response, '');
    },
  ),

  route(
    { method: 'get', path: '/api/me', summary: 'The signed-in Account, if any.' },
    async ({ services, request }): Promise<Me> => {
      const { account } = (await callerOf(services, request)).actor;
      return {
        account: account && { username: account.username },
        publicUrl: services.publicUrl(),
      };
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/me/tournaments',
      summary: 'The Tournaments that the Account organizes or plays in, newest first.',
    },
    async ({ services, request }) =>
      tournamentsOf(services.sql, (await requireAccount(services, request)).id),
  ),
];
