// Every answer forbids frames on other sites. A public event's standings are the one exception.
import type { RequestHandler } from 'express';
import { isTournamentId } from '../platform/tournament-ids.ts';
import type { Services } from './services.ts';

/** The page itself lifts `frame-ancestors` when it sees this header. */
const MAY_BE_FRAMED = 'x-tablecall-may-be-framed';

export const allowFraming =
  ({ rooms }: Services): RequestHandler<{ id: string }> =>
  async (request, response, next) => {
    const { id } = request.params;
    const tournament = isTournamentId(id) ? await rooms.read(id) : undefined;
    const isPublic =
      tournament?.deleted === false && tournament.view.settings.visibility === 'public';
    request.headers[MAY_BE_FRAMED] = String(isPublic);
    if (isPublic) response.removeHeader('x-frame-options');
    next();
  };
