import { parse, serialize } from 'cookie';
import type { Request, Response } from 'express';
import { SIGN_IN_LIFETIME_MS } from '../accounts/sign-ins.ts';

const SIGN_IN = 'tablecall_sign_in';
// There are two key rings, so that browsing many shared events never pushes out a Guest's own key.
const PERSONAL_KEYS = 'tablecall_personal_keys';
const VIEWING_KEYS = 'tablecall_viewing_keys';
const DEVICE_MARKS = 'tablecall_device';
const KEYS_PER_RING = 20;

const cookieOf = (request: Request, name: string): string | undefined =>
  parse(request.headers.cookie ?? '')[name];

function setCookie(response: Response, name: string, value: string): void {
  const request = response.req;
  response.cookie(name, value, {
    httpOnly: true,
    sameSite: 'lax',
    // Over plain HTTP, as on a venue's Wi-Fi, a browser would drop a Secure cookie.
    secure: request.secure || request.headers.origin?.startsWith('https:') === true,
    maxAge: value ? SIGN_IN_LIFETIME_MS : 0,
  });
  // The page that this request renders needs the cookie too. Of two cookies with one name, the
  // first counts.
  request.headers.cookie = `${serialize(name, value)}; ${request.headers.cookie ?? ''}`;
}

/** The pages set this cookie when somebody chooses a language other than their browser's. */
export const chosenLanguage = (request: Request): string | undefined =>
  cookieOf(request, 'language');

export const signInTokenOf = (request: Request): string | undefined => cookieOf(request, SIGN_IN);

/** An empty token removes the cookie. */
export const setSignInToken = (response: Response, token: string): void =>
  setCookie(response, SIGN_IN, token);

const ringOf = (request: Request, name: string): string[] =>
  cookieOf(request, name)?.split('~', KEYS_PER_RING).filter(Boolean) ?? [];

const setRing = (response: Response, name: string, entries: string[]): void =>
  setCookie(response, name, [...new Set(entries)].slice(0, KEYS_PER_RING).join('~'));

export const deviceMarks = (request: Request): string[] => ringOf(request, DEVICE_MARKS);

export const rememberDeviceMark = (response: Response, mark: string): void =>
  setRing(response, DEVICE_MARKS, [mark, ...deviceMarks(response.req)]);

export function rememberedKeys(request: Request, tournamentId: string): string[] {
  const prefix = `${tournamentId}.`;
  return [...ringOf(request, PERSONAL_KEYS), ...ringOf(request, VIEWING_KEYS)]
    .filter((entry) => entry.startsWith(prefix))
    .map((entry) => entry.slice(prefix.length));
}

/** Lists the Tournaments in which this device has a personal key. */
export const playedTournaments = (request: Request): string[] =>
  ringOf(request, PERSONAL_KEYS).map((entry) => entry.split('.')[0]!);

/** A device is one person in a Tournament: a new personal key takes the place of the last. */
export function rememberKey(
  response: Response,
  tournamentId: string,
  key: string,
  personal: boolean,
): void {
  const name = personal ? PERSONAL_KEYS : VIEWING_KEYS;
  const prefix = `${tournamentId}.`;
  const kept = ringOf(response.req, name).filter(
    (other) => !(personal && other.startsWith(prefix)),
  );
  setRing(response, name, [prefix + key, ...kept]);
}
