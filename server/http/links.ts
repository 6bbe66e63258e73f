import { Router } from 'express';
import type { Services } from '../services.ts';
import { isPersonal, stillHolds } from '../tournament/access.ts';
import { rememberKey } from './cookies.ts';

/** Turns the key in a link into a cookie, before the page behind it is rendered. */
export function links({ keys, rooms }: Services): Router {
  return Router().get('/t/:id{/*page}', async (request, response, next) => {
    const { id } = request.params;
    const { key } = request.query;
    if (typeof key !== 'string') return next();

    const grant = keys.read(id, key);
    const tournament = grant && (await rooms.read(id));
    if (!grant || !tournament || !stillHolds(tournament, grant)) {
      return response.redirect(303, `${request.path}?link=expired`);
    }
    rememberKey(response, id, key, isPersonal(grant));
    // People share what is in the address bar. That is right for a share link, and wrong for this.
    return isPersonal(grant) ? response.redirect(303, request.path) : next();
  });
}
