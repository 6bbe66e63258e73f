// "Run this again" notes who each Guest was in the earlier Tournament. A browser that holds a key
// of that Guest gets their key in the new one as it first opens it.
import { Router, type Request, type RequestHandler } from 'express';
import { isKnownToOrganizers } from '../accounts/keys.ts';
import { isTournamentId } from '../platform/tournament-ids.ts';
import { organizersEver } from '../store/organizers.ts';
import { accessOf, isOrganizer, type Grant } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';
import { heldKeys } from './caller.ts';
import { playedTournaments, rememberKey } from './cookies.ts';
import type { Services } from './services.ts';

/** A regular who stays on the list may miss this many weeks, less one. */
const MOST_STEPS_BACK = 8;

interface Regular {
  grant: Extract<Grant, { kind: 'guest' }>;
  /** This is set if the browser's key is a personal link, which that Tournament's Organizers read. */
  linkOf?: Tournament;
}

/** Returns the Guest whom this browser acted for before the Tournament, as they are listed in it. */
async function regularIn(
  services: Services,
  request: Request,
  { regulars, owner, details }: Tournament,
  steps = MOST_STEPS_BACK,
): Promise<Regular | undefined> {
  if (!regulars || !owner || steps === 0) return undefined;
  const earlier = await services.rooms.read(regulars.of);
  // Otherwise anybody could make a Tournament that tells them who a visitor was in another.
  if (!earlier || !isOrganizer(earlier, owner.id)) return undefined;

  function successorOf(was: string, linkOf?: Tournament): Regular | undefined {
    const successor = regulars!.successors[was];
    if (!successor || details[successor.participant]?.link !== successor.link) return undefined;
    return { grant: { kind: 'guest', ...successor }, linkOf };
  }
  for (const { key, grant } of heldKeys(services.keys, request, regulars.of)) {
    const { participant } = accessOf(earlier, { account: null, grants: [grant] });
    if (participant)
      return successorOf(participant, isKnownToOrganizers(key) ? earlier : undefined);
  }
  const before = await regularIn(services, request, earlier, steps - 1);
  return before && successorOf(before.grant.participant, before.linkOf);
}

async function inheritedKey(
  services: Services,
  request: Request,
  id: string,
): Promise<string | undefined> {
  const { sql, rooms, keys } = services;
  const tournament = await rooms.read(id);
  const regular = tournament && (await regularIn(services, request, tournament));
  if (!regular) return undefined;
  const key = keys.for(id, regular.grant);
  if (!regular.linkOf) return keys.forPhone(id, key);
  // Whoever organized there may have saved the link, and must get no rights here by it.
  const readers = await organizersEver(sql, regular.linkOf);
  return readers.every((account) => isOrganizer(tournament, account)) ? key : undefined;
}

export function recognizeRegulars(services: Services): Router {
  const recognize: RequestHandler<{ id: string }> = async (request, response, next) => {
    const { id } = request.params;
    const played = playedTournaments(request);
    if (played.length === 0 || played.includes(id) || !isTournamentId(id)) return next();
    // A read that fails here fails again behind this step, where the visitor is told.
    const key = await inheritedKey(services, request, id).catch(() => undefined);
    if (key) rememberKey(response, id, key, true);
    next();
  };
  return Router().get(['/t/:id', '/api/tournaments/:id'], recognize);
}
