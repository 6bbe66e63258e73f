import { z } from 'zod';
import { deletionEffects } from '../../accounts/deletion.ts';
import { line, username } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { CURSOR, profileOf, publicTournaments, tournamentsOf } from '../../store/finding.ts';
import { requireAccount, signedIn } from '../caller.ts';
import { route, type Route } from '../route.ts';

const MY_TOURNAMENTS_SHOWN = 1_000;

const after = z.string().regex(CURSOR).optional().describe('The `next` of the page before.');

export const listingRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/tournaments',
      summary:
        'Public Tournaments: upcoming and running ones soonest first, past ones latest first.',
      query: z.object({
        when: z.enum(['upcoming', 'past']).default('upcoming'),
        name: line(LIMITS.nameLength).optional().describe('Words of the name, in any order.'),
        format: line(LIMITS.nameLength)
          .optional()
          .describe('Any name of a format, or words of one.'),
        location: line(LIMITS.locationLength).optional().describe('A part of the location.'),
        after,
      }),
    },
    ({ services, query }) => publicTournaments(services.sql, query),
  ),

  route(
    {
      method: 'get',
      path: '/api/me/tournaments',
      summary: 'The Tournaments that the Account organizes, judges or plays in, newest first.',
    },
    async ({ services, request }) => {
      const { id, locked } = (await signedIn(services, request)) ?? refuse('sign-in-needed');
      return locked ? [] : tournamentsOf(services.sql, id, MY_TOURNAMENTS_SHOWN);
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/me/deletion',
      summary:
        'What a Deletion would leave with nobody to run it, or delete along with the Account.',
    },
    async ({ services, request }) =>
      deletionEffects(services.sql, await requireAccount(services, request)),
  ),

  route(
    {
      method: 'get',
      path: '/api/profiles/:username',
      summary: 'An Account and the public Tournaments it owns or played in.',
      query: z.object({ after }),
    },
    ({ services, request, query }) => {
      const name = username.safeParse(request.params.username).data ?? refuse('not-found');
      return profileOf(services.sql, name, query.after);
    },
  ),
];
