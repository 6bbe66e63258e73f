import type { Request } from 'express';
import { signedInAccount, signInIdOf } from '../accounts/sign-ins.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Caller } from '../rooms/room.ts';
import type { Services } from '../services.ts';
import { accessOf, type Access, type SignedInAccount } from '../tournament/access.ts';
import { requireRole, type Role } from '../tournament/authorize.ts';
import { isTournamentId } from '../tournament/ids.ts';
import type { Tournament } from '../tournament/state.ts';
import { rememberedKeys, signInTokenOf } from './cookies.ts';

export function tournamentIdOf({ params: { id } }: Request): string {
  return typeof id === 'string' && isTournamentId(id) ? id : refuse('not-found');
}

/** A browser's keys are in its cookies; a program sends one as a bearer token or as `?key=`. */
function keysOf(request: Request, tournamentId: string): string[] {
  const bearer = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const named = [bearer, request.query.key].filter((key) => typeof key === 'string');
  return [...named, ...rememberedKeys(request, tournamentId)];
}

/** With the grants of the Tournament in the request's path, if it has one. */
export async function callerOf({ sql, keys }: Services, request: Request): Promise<Caller> {
  const token = signInTokenOf(request);
  const signInId = token ? signInIdOf(token) : null;
  const { id } = request.params;
  const grants =
    typeof id === 'string' ? keysOf(request, id).flatMap((key) => keys.read(id, key) ?? []) : [];
  const account = await signedInAccount(sql, signInId);
  return { actor: { account, grants }, signInId, address: request.ip ?? '' };
}

export async function requireAccount(
  services: Services,
  request: Request,
): Promise<SignedInAccount> {
  const account = (await callerOf(services, request)).actor.account ?? refuse('sign-in-needed');
  return account.locked ? refuse('account-locked') : account;
}

export interface Visit {
  tournament: Tournament;
  access: Access;
  caller: Caller;
}

/** The one way for a route to read the Tournament in its path. */
export async function visit(services: Services, request: Request, role: Role): Promise<Visit> {
  const id = tournamentIdOf(request);
  const caller = await callerOf(services, request);
  const tournament = (await services.rooms.read(id)) ?? refuse('not-found');
  const access = accessOf(tournament, caller.actor);
  requireRole(role, access, caller.actor);
  return { tournament, access, caller };
}
