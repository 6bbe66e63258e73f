import { openApiDocument } from '../openapi.ts';
import { route, type Route } from '../route.ts';
import { accountRoutes } from './accounts.ts';
import { adminRoutes } from './admin.ts';
import { cardRoutes } from './cards.ts';
import { commandRoutes } from './commands.ts';
import { deckRoutes } from './decks.ts';
import { feedRoute } from './feed.ts';
import { judgingRoutes } from './judging.ts';
import { listingRoutes } from './listings.ts';
import { listsRoute } from './lists.ts';
import { meRoutes } from './me.ts';
import { networkRoutes } from './networks.ts';
import { operatingRoutes } from './operating.ts';
import { pushRoutes } from './push.ts';
import { readRoutes } from './reads.ts';
import { transferRoutes } from './transfer.ts';
import { venueRoutes } from './venues.ts';
import { wallRoutes } from './walls.ts';

let document: object | undefined;

export const routes: Route[] = [
  route(
    { method: 'get', path: '/api/openapi.json', summary: 'This document.' },
    () => (document ??= openApiDocument(routes)),
  ),
  ...accountRoutes,
  ...meRoutes,
  ...pushRoutes,
  ...adminRoutes,
  ...operatingRoutes,
  ...networkRoutes,
  ...listingRoutes,
  ...commandRoutes,
  ...readRoutes,
  ...judgingRoutes,
  ...transferRoutes,
  ...venueRoutes,
  ...wallRoutes,
  feedRoute,
  ...deckRoutes,
  listsRoute,
  ...cardRoutes,
];
