import { z } from 'zod';
import { isThisMachine } from '../../platform/addresses.ts';
import type { Networks } from '../../protocol/networks.ts';
import { refuse } from '../../protocol/refusals.ts';
import { requireAccount } from '../caller.ts';
import { route, type Exchange, type Route } from '../route.ts';

/**
 * Any other device has shown an address that works, by asking. The host counts too, since a proxy
 * on this machine may not say whom it forwards.
 */
function networksFor({ services: { config, phoneAddress }, request }: Exchange): Networks {
  const isHere = [request.ip, request.hostname].every((host) => isThisMachine(host ?? ''));
  return isHere && !config.publicUrl
    ? { publicUrl: phoneAddress.url, networks: phoneAddress.networks }
    : { publicUrl: null, networks: [] };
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
];
