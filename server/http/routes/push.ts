import { z } from 'zod';
import {
  endpointSchema,
  subscribe,
  subscriptionSchema,
  unsubscribe,
} from '../../push/subscriptions.ts';
import { requireAccount } from '../caller.ts';
import { route, type Route } from '../route.ts';

const path = '/api/me/push-subscription';

export const pushRoutes: Route[] = [
  route(
    {
      method: 'put',
      path,
      summary: 'Subscribes this device to Web Push, or changes its language.',
      status: 204,
      body: subscriptionSchema,
    },
    async ({ services, request, body }) =>
      subscribe(services.sql, await requireAccount(services, request), body),
  ),

  route(
    {
      method: 'delete',
      path,
      summary: "Ends a device's subscription.",
      status: 204,
      body: z.strictObject({ endpoint: endpointSchema }),
    },
    async ({ services, request, body }) =>
      unsubscribe(services.sql, body.endpoint, (await requireAccount(services, request)).id),
  ),
];
