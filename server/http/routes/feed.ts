import { finished } from 'node:stream';
import { Feed } from '../feed.ts';
import { senderIn } from '../../rooms/sender.ts';
import { reading } from '../reading.ts';
import type { Route } from '../route.ts';

export const feedRoute: Route = reading(
  {
    under: '/feed',
    role: 'viewer',
    summary: 'Server-Sent Events for each change. Resumes after the Last-Event-ID header.',
    produces: 'text/event-stream',
  },
  async ({ tournament, caller }, { services, request, response }) => {
    const { view } = tournament;
    const sender = senderIn(tournament, caller);
    await services.rateLimits.feed(sender);
    const release = services.quotas.holdStream(sender);
    finished(response, () => release());
    const lastSeen = /^\d{1,9}$/.exec(request.get('last-event-id') ?? '')?.[0];
    const from = Math.min(Number(lastSeen ?? Infinity), view.version);
    new Feed(services, view.id, caller, response, from).open();
  },
);
