import { z } from 'zod';
import { accountNamed } from '../../accounts/accounts.ts';
import { oneTimeLink } from '../../accounts/recovery.ts';
import {
  claimAdmin,
  manageAccount,
  managedAccounts,
  setAccountsOpen,
} from '../../accounts/admins.ts';
import { statistics } from '../../reports/statistics.ts';
import type { AccountRef } from '../../tournament/stored.ts';
import { line, username } from '../../protocol/fields.ts';
import { refuse } from '../../protocol/refusals.ts';
import { validated } from '../../platform/validation.ts';
import { requireAccount, requireAdmin } from '../caller.ts';
import { route, type Exchange, type Route } from '../route.ts';

const accountIn = ({ services, request }: Exchange): Promise<AccountRef> =>
  accountNamed(services.sql, validated(username, request.params.username));

export const adminRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/admin/claim',
      summary: 'Makes the Account the first Admin, by the link that the start printed.',
      status: 204,
      body: z.strictObject({ token: line(100) }),
    },
    async ({ services, request, body }) =>
      claimAdmin(services.sql, (await requireAccount(services, request)).id, body.token),
  ),

  route(
    {
      method: 'patch',
      path: '/api/admin/settings',
      summary: 'Opens or closes the making of Accounts.',
      status: 204,
      body: z.strictObject({ accountsOpen: z.boolean() }),
    },
    async ({ services, request, body }) => {
      await requireAdmin(services, request);
      await setAccountsOpen(services.sql, body.accountsOpen);
    },
  ),

  route(
    { method: 'get', path: '/api/admin/statistics', summary: 'The daily snapshots, oldest first.' },
    async ({ services, request }) => {
      await requireAdmin(services, request);
      return statistics(services.sql);
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/admin/accounts',
      summary: 'The Accounts, by name.',
      query: z.object({ search: line(100), after: line(200) }).partial(),
    },
    async ({ services, request, query }) => {
      await requireAdmin(services, request);
      return managedAccounts(services.sql, query);
    },
  ),

  route(
    {
      method: 'patch',
      path: '/api/admin/accounts/:username',
      summary: 'Locks or unlocks an Account, or changes whether it is an Admin.',
      status: 204,
      body: z.strictObject({ locked: z.boolean(), admin: z.boolean() }).partial(),
    },
    async (exchange) => {
      const { services, request, body } = exchange;
      const admin = await requireAdmin(services, request);
      const { id } = await accountIn(exchange);
      if (id === admin?.id) refuse('not-on-yourself');
      await manageAccount(services.sql, id, body);
      services.notices.publish('account', id);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/admin/accounts/:username/recovery-link',
      summary: 'A link that lets its holder set a new password, once and within a day.',
      status: 201,
    },
    async (exchange) => {
      await requireAdmin(exchange.services, exchange.request);
      const token = await oneTimeLink(exchange.services.sql, (await accountIn(exchange)).id);
      return { path: `/recover?token=${token}` };
    },
  ),
];
