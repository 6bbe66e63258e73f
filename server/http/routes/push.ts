import type { Request } from 'express';
import { z } from 'zod';
import {
  endpointSchema,
  subscribe,
  subscriptionSchema,
  unsubscribe,
  type Listener,
} from '../../push/subscriptions.ts';
import { LANGUAGES, type Language } from '../../push/texts.ts';
import { holderOf } from '../../push/recipients.ts';
import { heldKeys, requireAccount, signedIn } from '../caller.ts';
import { chosenLanguage, playedTournaments } from '../cookies.ts';
import type { Services } from '../services.ts';
import { route, type Route } from '../route.ts';

const path = '/api/me/push-subscription';

/** Chooses the language for the service worker, which has no page to take it from. */
function languageOf(request: Request): Language {
  const wanted = [chosenLanguage(request), request.acceptsLanguages(...LANGUAGES)];
  return wanted.find((one): one is Language => LANGUAGES.includes(one as Language)) ?? 'en';
}

async function listenerOf(services: Services, request: Request): Promise<Listener> {
  const tickets = playedTournaments(request).flatMap((tournament) =>
    heldKeys(services.keys, request, tournament).flatMap(({ grant }) =>
      grant.kind === 'ticket' ? { tournament, holder: holderOf(grant) } : [],
    ),
  );
  const isGuest = tickets.length > 0 && !(await signedIn(services, request));
  return { account: isGuest ? null : await requireAccount(services, request), tickets };
}

export const pushRoutes: Route[] = [
  route(
    {
      method: 'put',
      path,
      summary:
        'Subscribes this device to Web Push, for its Account or its places on waiting lists.',
      status: 204,
      body: subscriptionSchema,
    },
    async ({ services, request, body }) =>
      subscribe(services.sql, await listenerOf(services, request), {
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
      unsubscribe(services.sql, body.endpoint, await listenerOf(services, request)),
  ),
];
