import { z } from 'zod';
import { subscriptionSchema } from '../../protocol/subscription.ts';
import { commandSchema } from '../../tournament/commands.ts';
import { Refused } from '../../protocol/refusals.ts';
import { newTournamentSchema } from '../../protocol/settings.ts';
import { senderIn } from '../../rooms/sender.ts';
import { createTournament } from '../../rooms/commit.ts';
import { randomToken } from '../../platform/random-token.ts';
import { newTournamentId } from '../../platform/tournament-ids.ts';
import { settingsFor } from '../../tournament/view/settings.ts';
import { callerOf, requireAccount, tournamentIdOf, visit } from '../caller.ts';
import { rememberKey } from '../cookies.ts';
import { route, type Route } from '../route.ts';

export const commandRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/tournaments',
      summary: 'Creates a Tournament, owned by the signed-in Account.',
      status: 201,
      body: newTournamentSchema,
    },
    async ({ services, request, body }) => {
      const { id: accountId, username } = await requireAccount(services, request);
      await services.rateLimits.newTournament(accountId);
      const id = newTournamentId();
      const owner = { id: accountId, username };
      const creation = { id, seed: randomToken(12), owner, settings: settingsFor(body) };
      await createTournament(services.sql, creation, Date.now());
      return { id };
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/tournaments/:id/commands',
      summary: 'Changes the Tournament. Answers once the change is committed.',
      body: commandSchema,
    },
    async ({ services, request, response, body: command }) => {
      const id = tournamentIdOf(request);
      const { actor, address } = await callerOf(services, request);
      const answer = await services.rooms.submit(id, { command, actor, address });
      if ('refusal' in answer) throw new Refused(answer.refusal);
      const { key } = answer.receipt;
      if (key) rememberKey(response, id, services.keys.forPhone(id, key), true);
      return answer.receipt;
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/tournaments/:id/socket',
      summary: "A reservation in the Tournament's room, for Colyseus' consumeSeatReservation.",
      body: z.object({ subscription: subscriptionSchema.optional() }).optional(),
    },
    async ({ services, request, body }) => {
      const { tournament, caller } = await visit(services, request, 'viewer');
      await services.rateLimits.reservation(senderIn(tournament, caller));
      const reserved = await services.rooms.reserve(tournament.view.id, { ...caller, ...body });
      if ('refusal' in reserved) throw new Refused(reserved.refusal);
      // Among several processes, the proxy knows by this path which one has the room.
      const { publicAddress: name, ...reservation } = reserved.reservation;
      return { ...reservation, ...(name && { publicAddress: `${request.host}/${name}` }) };
    },
  ),
];
