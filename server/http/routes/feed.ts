import { finished } from 'node:stream';
import { Feed } from '../../feed/feed.ts';
import { reading } from '../reading.ts';
import type { Route } from '../route.ts';

export const feedRoute: Route = reading(
  {
    under: '/feed',
    role: 'viewer',
    summary: 'Server-Sent Events for each change. Resumes after the Last-Event-ID header.',
    produces: 'text/event-stream',
  },
  async ({ tournament: { view }, caller }, { services, request, response }) => {
    await services.rateLimits.command(caller, view.id);
    const release = services.quotas.holdStream(caller, view.id);
    finished(response, () => release());
    const lastSeen = /^\d{1,9}$/.exec(request.get('last-event-id') ?? '')?.[0];
    const from = Math.min(Number(lastSeen ?? Infinity), view.version);
    new Feed(services, view.id, caller, response, from).open();
  },
);
