import type { Request } from 'express';
import { isStream, type Keys } from '../accounts/keys.ts';
import { signedInAccount, signInIdOf, type Account } from '../accounts/sign-ins.ts';
import { isSameSecret } from '../platform/digest.ts';
import type { KeyFate } from '../protocol/answers.ts';
import type { Role } from '../tournament/command.ts';
import { refusal, refuse, Refused } from '../protocol/refusals.ts';
import type { Caller } from '../rooms/room.ts';
import type { Services } from './services.ts';
import { accessOf, type Access, type Actor, type Grant } from '../tournament/access.ts';
import { requireRole } from '../tournament/authorize.ts';
import { isTournamentId } from '../platform/tournament-ids.ts';
import type { Tournament } from '../tournament/state.ts';
import { wallGrants } from '../venues/walls.ts';
import { addressOf } from './address.ts';
import { rememberedKeys, signInTokenOf } from './cookies.ts';
import { wallLinksOf } from './wall-keys.ts';

export function tournamentIdOf({ params: { id } }: Request): string {
  return typeof id === 'string' && isTournamentId(id) ? id : refuse('not-found');
}

const bearerOf = ({ headers }: Request): string | undefined =>
  /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1];

function signInIdIn(request: Request): string | null {
  const token = signInTokenOf(request);
  return token ? signInIdOf(token) : null;
}

/** A browser's keys are in its cookies; a program sends one as a bearer token or as `?key=`. */
export const namedKeys = (request: Request): string[] =>
  [bearerOf(request), request.query.key].filter((key) => typeof key === 'string');

/** Returns the genuine keys that this browser keeps for a Tournament, each with its grant. */
export const heldKeys = (
  keys: Keys,
  request: Request,
  id: string,
): { key: string; grant: Grant }[] =>
  rememberedKeys(request, id).flatMap((key) => {
    const grant = keys.read(id, key);
    return grant ? { key, grant } : [];
  });

async function grantsOf({ sql, keys }: Services, request: Request, id: string): Promise<Grant[]> {
  const named = namedKeys(request);
  return [
    ...[...named, ...rememberedKeys(request, id)].flatMap((key) => keys.read(id, key) ?? []),
    ...(await wallGrants(sql, id, wallLinksOf(keys, request, named))),
  ];
}

/**
 * Identifies the caller, with their grants for the Tournament in the request's path if it names
 * one.
 */
export async function callerOf(services: Services, request: Request): Promise<Caller> {
  const signInId = signInIdIn(request);
  const { id } = request.params;
  const grants = typeof id === 'string' ? await grantsOf(services, request, id) : [];
  const account = await signedInAccount(services.sql, signInId);
  return { actor: { account, grants }, signInId, address: addressOf(request) };
}

export type SignedIn = Account & { signInId: string };

/** Returns the signed-in Account even if it is locked. */
export async function signedIn({ sql }: Services, request: Request): Promise<SignedIn | null> {
  const signInId = signInIdIn(request);
  const account = await signedInAccount(sql, signInId);
  return account && signInId ? { ...account, signInId } : null;
}

export async function requireAccount(services: Services, request: Request): Promise<SignedIn> {
  const account = (await signedIn(services, request)) ?? refuse('sign-in-needed');
  return account.locked ? refuse('account-locked') : account;
}

export const holdsToken = (request: Request, token: string | undefined): boolean =>
  Boolean(token) && isSameSecret(bearerOf(request) ?? '', token ?? '');

/** Gives null for the command line, which is an Admin without an Account. */
export async function requireAdmin(services: Services, request: Request): Promise<SignedIn | null> {
  if (holdsToken(request, services.controlToken)) return null;
  const account = await requireAccount(services, request);
  return account.admin ? account : refuse('admins-only');
}

export interface Visit {
  tournament: Tournament;
  access: Access;
  caller: Caller;
}

/** Only a Guest's genuine key is told why. Its holder has been inside, and is no outsider. */
function notFound({ grants }: Actor, tournament?: Tournament): Refused {
  const guest = grants.find((grant) => grant.kind === 'guest');
  if (!guest) return new Refused(refusal('not-found'));
  let key: KeyFate = 'deleted';
  if (tournament?.deleted === false) {
    key = guest.participant in tournament.details ? 'replaced' : 'removed';
  }
  return new Refused({ ...refusal('not-found'), details: { key } });
}

/** This is the only way for a route to read the Tournament in its path. */
export async function visit(services: Services, request: Request, role: Role): Promise<Visit> {
  const id = tournamentIdOf(request);
  const caller = await callerOf(services, request);
  const tournament = await services.rooms.read(id);
  const access = tournament && accessOf(tournament, caller.actor);
  if (!tournament || !access?.mayView) throw notFound(caller.actor, tournament);
  const { actor } = caller;
  const inRoom = { ...actor, grants: actor.grants.filter((grant) => !isStream(grant)) };
  const link = role === 'venue' ? accessOf(tournament, inRoom).link : access.link;
  requireRole(role, { ...access, link }, actor);
  return { tournament, access, caller };
}
