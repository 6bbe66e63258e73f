// A short code is a share link that can be typed. Like a key it is a signature, stored nowhere.
import { Router, type RequestHandler } from 'express';
import { isSameSecret } from '../platform/digest.ts';
import { READABLE } from '../platform/readable-code.ts';
import { Refused } from '../protocol/refusals.ts';
import { sharePathOf } from '../rooms/viewer.ts';
import type { Tournament } from '../tournament/state.ts';
import { addressOf } from './address.ts';
import type { Services } from './services.ts';

/** The code opens with this much of the id, by which the database finds a few candidates. */
const OF_THE_ID = 2;
const SIGNED = 7;
const CODE = new RegExp(`^[${READABLE}]{${OF_THE_ID + SIGNED}}$`);
const LONGEST_TYPED = 40;

export function shortCodeOf({ keys }: Services, { view, links }: Tournament): string | null {
  if (view.settings.visibility === 'private' || view.status === 'finished') return null;
  const code = view.id.slice(0, OF_THE_ID) + keys.readable(view.id, `code ${links.share}`, SIGNED);
  return code.toUpperCase().replace(/.{3}(?!$)/g, '$&-');
}

const plain = (typed: string): string => typed.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

async function pathBehind(services: Services, code: string): Promise<string | null> {
  if (!CODE.test(code)) return null;
  const candidates = await services.sql<{ id: string }[]>`
    select id from tournaments
    where left(id, 2) = ${code.slice(0, OF_THE_ID)} and not finished
      and summary->>'visibility' <> 'private'`;
  for (const { id } of candidates) {
    const tournament = await services.rooms.read(id);
    if (!tournament || tournament.deleted) continue;
    if (isSameSecret(code, plain(shortCodeOf(services, tournament) ?? '')))
      return sharePathOf(tournament, services.keys);
  }
  return null;
}

/** Leads from `/j/CODE`, or from the form at `/j`, to the Tournament or back to the form. */
export function shortCodes(services: Services): Router {
  const open: RequestHandler<{ code?: string }> = async (request, response, next) => {
    const asked = request.params.code ?? request.query.code;
    // A phone's keyboard likes to start with a capital.
    if (typeof asked !== 'string') return request.path === '/J' ? response.redirect('/j') : next();
    const typed = asked.slice(0, LONGEST_TYPED);
    const formWith = (problem: string): string => `/j?${new URLSearchParams({ typed, problem })}`;
    const path = await services.rateLimits
      .codeGuess(addressOf(request), () => pathBehind(services, plain(typed)))
      .catch((error: unknown) => {
        if (error instanceof Refused) return formWith('wait');
        throw error;
      });
    response.set('cache-control', 'no-store').redirect(303, path ?? formWith('unknown'));
  };
  return Router().get('/j{/:code}', open);
}
