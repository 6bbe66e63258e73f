import { z } from 'zod';
import { isLoopback, isThisMachine, originIn } from '../../platform/addresses.ts';
import type { AddressStatus, Networks } from '../../protocol/networks.ts';
import type { PhoneAddress } from '../../platform/phone-address.ts';
import { line } from '../../protocol/fields.ts';
import { refuse } from '../../protocol/refusals.ts';
import { requireAccount, requireAdmin } from '../caller.ts';
import { ownPath } from '../other-address.ts';
import { reading } from '../reading.ts';
import { route, type Exchange, type Route } from '../route.ts';

/**
 * Any other device has shown an address that works, by asking. The host counts too, since a proxy
 * on this machine may not say whom it forwards.
 */
function networksFor({ services: { config, phoneAddress }, request }: Exchange): Networks {
  const { isFixed, publicUrl } = phoneAddress;
  if (publicUrl && !isFixed) return { publicUrl, networks: [] };
  const isHere = [request.ip, request.hostname].every((host) => isThisMachine(host ?? ''));
  return isHere && !config.publicUrl
    ? { publicUrl: phoneAddress.url, networks: phoneAddress.networks }
    : { publicUrl: null, networks: [] };
}

function statusOf({
  publicUrl,
  isFixed,
  ofAdmin,
  networkUrls,
  localUrl,
}: PhoneAddress): AddressStatus {
  const reachedAt = !isFixed && ofAdmin.current?.reachedAt;
  return {
    publicUrl: publicUrl ?? null,
    isFixed,
    reachedAt: reachedAt ? new Date(reachedAt).toISOString() : null,
    wifiUrl: networkUrls[0] ?? null,
    localUrl,
  };
}

/** A tunnel prints its address in a frame, and people leave the scheme out. */
function addressIn(typed: string): string {
  const text = typed.replace(/^[|\s]+|[|\s]+$/g, '');
  const url = originIn(text.includes('://') ? text : `https://${text}`) ?? refuse('not-an-address');
  return isLoopback(new URL(url).hostname) ? refuse('address-is-local') : url;
}

export const networkRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/networks',
      summary: "The server's addresses and the one for the phones, if asked on its own machine.",
    },
    networksFor,
  ),

  route(
    {
      method: 'put',
      path: '/api/networks',
      summary: "Chooses the address for the phones. For an Account on the server's own machine.",
      body: z.strictObject({ publicUrl: z.string() }),
    },
    async ({ body, ...exchange }): Promise<Networks> => {
      const { publicUrl, networks } = networksFor(exchange);
      if (!publicUrl) refuse('not-found');
      await requireAccount(exchange.services, exchange.request);
      if (!networks.some(({ url }) => url === body.publicUrl))
        refuse('invalid-input', { field: 'publicUrl', problem: 'is no address of this machine' });
      exchange.services.phoneAddress.choose(body.publicUrl);
      return networksFor(exchange);
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/admin/address',
      summary: 'The public address, and whether it works.',
    },
    async ({ services, request }) => {
      await requireAdmin(services, request);
      return statusOf(services.phoneAddress);
    },
  ),

  route(
    {
      method: 'put',
      path: '/api/admin/address',
      summary: 'Sets the address that links and QR codes use from now on, or removes it.',
      body: z.strictObject({ publicUrl: line(300).nullable() }),
    },
    async ({ services, request, body: { publicUrl } }) => {
      await requireAdmin(services, request);
      if (services.phoneAddress.isFixed) refuse('address-is-fixed');
      services.phoneAddress.ofAdmin.set(publicUrl === null ? null : addressIn(publicUrl));
      return statusOf(services.phoneAddress);
    },
  ),

  reading(
    {
      under: '/own-link',
      role: 'viewer',
      summary: "A path by which this browser goes on at the server's other address.",
    },
    async ({ tournament }, { services, request }) => ({
      path: (await ownPath(services, request)) ?? `/t/${tournament.view.id}`,
    }),
  ),
];
