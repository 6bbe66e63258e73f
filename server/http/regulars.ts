// "Run this again" notes who each Guest was in the earlier Tournament. A browser that holds a key
// of that Guest gets their key in the new one as it first opens it.
import { Router, type Request, type RequestHandler } from 'express';
import { accessOf, isOrganizer, type Grant } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';
import { isTournamentId } from '../platform/tournament-ids.ts';
import { playedTournaments, rememberedKeys, rememberKey } from './cookies.ts';
import type { Services } from './services.ts';

/** A regular who stays on the list may miss this many weeks, less one. */
const MOST_STEPS_BACK = 8;

type GuestGrant = Extract<Grant, { kind: 'guest' }>;

async function inheritedGrant(
  services: Services,
  request: Request,
  { regulars, owner, details }: Tournament,
  steps = MOST_STEPS_BACK,
): Promise<GuestGrant | undefined> {
  if (!regulars || !owner || steps === 0) return undefined;
  const earlier = await services.rooms.read(regulars.of);
  // Otherwise anybody could make a Tournament that tells them who a visitor was in another.
  if (!earlier || !isOrganizer(earlier, owner.id)) return undefined;

  const keys = rememberedKeys(request, regulars.of);
  const grants = keys.flatMap((key) => services.keys.read(regulars.of, key) ?? []);
  const was =
    accessOf(earlier, { account: null, grants }).participant ??
    (await inheritedGrant(services, request, earlier, steps - 1))?.participant;
  const successor = was ? regulars.successors[was] : undefined;
  return successor && details[successor.participant]?.link === successor.link
    ? { kind: 'guest', ...successor }
    : undefined;
}

export function recognizeRegulars(services: Services): Router {
  const recognize: RequestHandler<{ id: string }> = async (request, response, next) => {
    const { id } = request.params;
    const played = playedTournaments(request);
    if (played.length === 0 || played.includes(id) || !isTournamentId(id)) return next();
    // A read that fails here fails again behind this step, where the visitor is told.
    const grant = await services.rooms
      .read(id)
      .then((tournament) => tournament && inheritedGrant(services, request, tournament))
      .catch(() => undefined);
    if (grant) rememberKey(response, id, services.keys.for(id, grant), true);
    next();
  };
  return Router().get(['/t/:id', '/api/tournaments/:id'], recognize);
}
