import { stream } from '../../cards/sources.ts';
import { requireAdmin } from '../caller.ts';
import { allowUploadTime } from '../deadlines.ts';
import { route, type Route } from '../route.ts';

const path = '/api/admin/cards';

export const cardRoutes: Route[] = [
  route(
    { method: 'get', path, summary: 'The card catalogue, and the progress of a sync.' },
    async ({ services, request }) => {
      await requireAdmin(services, request);
      return services.cardSync.status();
    },
  ),

  route(
    { method: 'post', path, summary: 'Starts a download from Scryfall.', status: 202 },
    async ({ services, request }) => {
      await requireAdmin(services, request);
      await services.cardSync.start();
      return services.cardSync.status();
    },
  ),

  route(
    { method: 'put', path, summary: 'Loads the Scryfall bulk file in the body, gzipped or not.' },
    async ({ services, request }) => {
      await requireAdmin(services, request);
      allowUploadTime(request);
      const size = Number(request.headers['content-length']) || undefined;
      // The rest of a refused upload is read too, or its sender would never hear the reason.
      await services.cardSync.run(stream(request, size)).finally(() => request.resume());
      return services.cardSync.status();
    },
  ),
];
