import { z } from 'zod';
import type { GuestLinks, TournamentPage } from '../../protocol/answers.ts';
import { participantId } from '../../protocol/fields.ts';
import { memoize } from '../../tournament/view/memoize.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { logOf } from '../../reports/history.ts';
import { plainRecord, standingsCsv, standingsWithNames } from '../../reports/standings.ts';
import type { PartsAnswer } from '../../protocol/parts.ts';
import { subscriptionQuery } from '../../protocol/subscription.ts';
import { deskIn, partsFor } from '../../rooms/parts.ts';
import { sharePathOf, viewerOf } from '../../rooms/viewer.ts';
import { viewsFor } from '../../tournament/audiences/index.ts';
import { withSummaries } from '../../tournament/view/summaries.ts';
import { jsonWithView } from '../../platform/view-json.ts';
import { brandAt } from '../../venues/venues.ts';
import { reading } from '../reading.ts';
import type { Route } from '../route.ts';

/** Overlays and bots all ask for these after each change. */
const standingsJson = memoize((view: TournamentView) => JSON.stringify(standingsWithNames(view)));

const division = z.string().optional().describe("Gives only this Division's rows.");

const counting = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);

export const readRoutes: Route[] = [
  reading(
    {
      under: '',
      role: 'viewer',
      summary: 'What every viewer sees, and who the caller is in it.',
    },
    ({ tournament, access }, { services, response }) => {
      const page: TournamentPage = {
        view: withSummaries(tournament.view),
        viewer: viewerOf(tournament, access, sharePathOf(tournament, services.keys)),
        views: viewsFor(tournament, access),
        now: Date.now(),
      };
      response.type('json').send(jsonWithView(page));
    },
  ),

  reading(
    {
      under: '/parts',
      role: 'viewer',
      summary: "What a socket with this Subscription would hold. It is for the app's own pages.",
      query: subscriptionQuery,
    },
    async ({ tournament, access }, { services: { sql, keys }, query }): Promise<PartsAnswer> => ({
      brand: (await brandAt(sql, tournament)) ?? undefined,
      version: tournament.view.version,
      viewer: viewerOf(tournament, access, sharePathOf(tournament, keys)),
      ...partsFor(tournament, keys, access, query),
      now: Date.now(),
    }),
  ),

  reading(
    { under: '/version', role: 'viewer', summary: 'A number that rises with every change.' },
    ({ tournament }) => ({ version: tournament.view.version }),
  ),

  reading(
    { under: '/record', role: 'viewer', summary: "The engine's record of the started Rounds." },
    ({ tournament }) => plainRecord(tournament.view),
  ),

  reading(
    {
      under: '/standings',
      role: 'viewer',
      summary: 'The standings, best first.',
      query: z.object({ division }),
    },
    ({ tournament: { view } }, { response, query }) =>
      query.division === undefined
        ? void response.type('json').send(standingsJson(view))
        : standingsWithNames(view, query.division),
  ),

  reading(
    {
      under: '/standings.csv',
      role: 'viewer',
      summary: 'The standings, for a spreadsheet.',
      produces: 'text/csv',
      query: z.object({
        division,
        order: z
          .enum(['rank', 'place'])
          .default('rank')
          .describe('By `place`, a champion is first.'),
      }),
    },
    ({ tournament }, { response, query }) => {
      response.attachment('standings.csv').send(standingsCsv(tournament.view, query));
    },
  ),

  reading(
    { under: '/desk', role: 'organizer', summary: 'The preview and all else only Organizers see.' },
    ({ tournament }, { services }) => ({
      version: tournament.view.version,
      ...deskIn(tournament, services.keys),
    }),
  ),

  reading(
    { under: '/guest-links', role: 'organizer', summary: "Each Guest's personal link, by id." },
    ({ tournament: { view, details } }, { services }): GuestLinks =>
      Object.fromEntries(
        Object.entries(details)
          .filter(([, { accountId }]) => !accountId)
          .map(([participant, { link }]) => [
            participant,
            services.keys.path(view.id, { kind: 'guest', participant, link }),
          ]),
      ),
  ),

  reading(
    {
      under: '/log',
      role: 'organizer',
      summary: 'Who did what and when, latest first; by Participant or table if asked.',
      query: z.object({ participant: participantId, table: counting, after: counting }).partial(),
    },
    ({ tournament }, { services, query }) => logOf(services.sql, tournament, query),
  ),
];
