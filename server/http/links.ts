import { Router, type RequestHandler } from 'express';
import { refuse } from '../protocol/refusals.ts';
import type { Services } from './services.ts';
import { accessOf, isPersonal, stillHolds, type Access } from '../tournament/access.ts';

import { heldKeys, signedIn } from './caller.ts';
import { rememberKey } from './cookies.ts';
import { allowFraming } from './framing.ts';
import { isOwnOrigin } from './origin.ts';
import { notePhones } from './phone-visits.ts';
import { shortCodes } from './short-codes.ts';
import { openWall } from './wall-keys.ts';

const isSamePlayer = (one: Access, other: Access): boolean =>
  one.participant === other.participant && one.ticket === other.ticket;

const isPlayer = ({ participant, ticket }: Access): boolean =>
  participant !== null || ticket !== null;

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
    // People share what is in the address bar. A share key may stay there, but a personal key must
    // not.
    if (!isPersonal(grant)) {
      rememberKey(response, id, key, false);
      return next();
    }

    const grants = heldKeys(services.keys, request, id).map((held) => held.grant);
    const byLink = accessOf(tournament, { account: null, grants: [grant] });
    const own = accessOf(tournament, { account: await signedIn(services, request), grants });
    if (!isConfirmed && isPlayer(own) && !isSamePlayer(own, byLink))
      return response.redirect(303, `/t/${id}/switch?to=${key}`);
    // A phone that joined by itself keeps that key, by which the next Tournament knows it.
    const byPhone = accessOf(tournament, { account: null, grants });
    if (!isPlayer(byPhone) || !isSamePlayer(byPhone, byLink)) rememberKey(response, id, key, true);
    response.redirect(303, request.path);
  };
  return Router()
    .use(shortCodes(services))
    .get('/wall', openWall(services.keys))
    .get('/t/:id', notePhones(services.sql))
    .get('/t/:id/embed', allowFraming(services))
    .get('/t/:id{/*page}', open)
    .post('/t/:id', open);
}
