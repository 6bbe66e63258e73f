import { Router, type Request, type RequestHandler } from 'express';
import { refuse } from '../protocol/refusals.ts';
import type { Services } from './services.ts';
import { accessOf, isPersonal, stillHolds, type Grant } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';
import { signedIn } from './caller.ts';
import { rememberedKeys, rememberKey } from './cookies.ts';
import { allowFraming } from './framing.ts';
import { isOwnOrigin } from './origin.ts';
import { notePhones } from './phone-visits.ts';
import { shortCodes } from './short-codes.ts';
import { openWall } from './wall-keys.ts';

/** Whether this device plays in the Tournament already, as somebody other than the grant's Guest. */
async function isSomebodyElse(
  services: Services,
  request: Request,
  tournament: Tournament,
  grant: Grant,
): Promise<boolean> {
  const { id } = tournament.view;
  const grants = rememberedKeys(request, id).flatMap((key) => services.keys.read(id, key) ?? []);
  const own = accessOf(tournament, { account: await signedIn(services, request), grants });
  const other = accessOf(tournament, { account: null, grants: [grant] });
  const isSomebody = own.participant !== null || own.ticket !== null;
  return isSomebody && (own.participant !== other.participant || own.ticket !== other.ticket);
}

/**
 * Turns the key in a link into a cookie, before the page behind it is rendered. Where that would
 * make one player another, a page asks first, and posts its yes to the same link.
 */
export function links(services: Services): Router {
  const { phoneAddress, rooms } = services;
  const open: RequestHandler<{ id: string }> = async (request, response, next) => {
    const { id } = request.params;
    const { key } = request.query;
    if (typeof key !== 'string') return next();
    const isConfirmed = request.method === 'POST';
    if (isConfirmed && !isOwnOrigin(request, phoneAddress)) refuse('foreign-origin');

    const grant = services.keys.read(id, key);
    const tournament = grant && (await rooms.read(id));
    if (!grant || !tournament || !stillHolds(tournament, grant)) {
      return response.redirect(303, `${request.path}?link=expired`);
    }
    const personal = isPersonal(grant);
    if (personal && !isConfirmed && (await isSomebodyElse(services, request, tournament, grant))) {
      return response.redirect(303, `/t/${id}/switch?to=${key}`);
    }
    rememberKey(response, id, key, personal);
    // People share what is in the address bar. A share key may stay there, but a personal key must
    // not.
    return personal ? response.redirect(303, request.path) : next();
  };
  return Router()
    .use(shortCodes(services))
    .get('/wall', openWall(services.keys))
    .get('/t/:id', notePhones(services.sql))
    .get('/t/:id/embed', allowFraming(services))
    .get('/t/:id{/*page}', open)
    .post('/t/:id', open);
}
