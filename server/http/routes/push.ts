import type { Request } from 'express';
import { z } from 'zod';
import {
  endpointSchema,
  subscribe,
  subscriptionSchema,
  unsubscribe,
} from '../../push/subscriptions.ts';
import { LANGUAGES, type Language } from '../../push/texts.ts';
import { requireAccount } from '../caller.ts';
import { chosenLanguage } from '../cookies.ts';
import { route, type Route } from '../route.ts';

const path = '/api/me/push-subscription';

/** Chooses the language for the service worker, which has no page to take it from. */
function languageOf(request: Request): Language {
  const wanted = [chosenLanguage(request), request.acceptsLanguages(...LANGUAGES)];
  return wanted.find((one): one is Language => LANGUAGES.includes(one as Language)) ?? 'en';
}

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
      subscribe(services.sql, await requireAccount(services, request), {
        ...body,
        language: body.language ?? languageOf(request),
      }),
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
