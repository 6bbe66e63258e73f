// A browser keeps cookies apart for each address. So whoever changes between the venue's Wi-Fi and
// the public address takes their key along in a link.
import { Router, type Request } from 'express';
import { refuse } from '../protocol/refusals.ts';
import { isPersonal } from '../tournament/access.ts';
import { heldKeys, signedIn, tournamentIdOf } from './caller.ts';
import type { Services } from './services.ts';

/** Returns a path that makes the caller who they are here, with nothing that they did not send. */
export async function ownPath(services: Services, request: Request): Promise<string | undefined> {
  const id = tournamentIdOf(request);
  const keys = heldKeys(services.keys, request, id);
  const personal = keys.find(({ grant }) => isPersonal(grant));
  // A sign-in is worth more than one event, and must not travel over a Wi-Fi's plain HTTP unasked.
  if (!personal && (await signedIn(services, request))) return `/sign-in?next=/t/${id}`;
  const found = personal ?? keys.find(({ grant }) => grant.kind === 'share');
  return found && `/t/${id}?key=${found.key}`;
}

/** A page that does not know its visitor sends them here at the other address, and gets them back. */
export const otherAddress = (services: Services): Router =>
  Router().get('/t/:id/move', async (request, response) => {
    const to = services.phoneAddress.both?.find((url) => url === request.query.to);
    if (!to) refuse('not-found');
    const path = await ownPath(services, request);
    response.redirect(303, to + (path ?? `/t/${tournamentIdOf(request)}?link=unknown`));
  });
