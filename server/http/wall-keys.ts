// A Wall's key is its id and a venue key for that id. It opens each Tournament that the Wall shows.
import type { Request, RequestHandler } from 'express';
import type { Keys } from '../accounts/keys.ts';
import type { Wall, WallLink } from '../venues/walls.ts';
import { rememberedKeys, rememberKey } from './cookies.ts';

/** In the cookie, and in what is signed, this stands where a Tournament's id would. */
const WALL = 'wall';

export const wallPath = (keys: Keys, { id, link }: Wall): string =>
  `/wall?key=${id}.${keys.for(`${WALL} ${id}`, { kind: 'venue', link })}`;

export function readWallKey(keys: Keys, key: string): WallLink | undefined {
  const [, wall, rest] = /^(\w+)\.(.+)$/.exec(key) ?? [];
  const grant = wall && rest ? keys.read(`${WALL} ${wall}`, rest) : undefined;
  return wall && grant?.kind === 'venue' ? { wall, link: grant.link } : undefined;
}

export const wallLinksOf = (keys: Keys, request: Request, named: string[]): WallLink[] =>
  [...named, ...rememberedKeys(request, WALL)].flatMap((key) => readWallKey(keys, key) ?? []);

/** Turns the key in a Wall's link into a cookie, by which the page then reads its Tournaments. */
export const openWall =
  (keys: Keys): RequestHandler =>
  ({ query: { key } }, response, next) => {
    if (typeof key === 'string' && readWallKey(keys, key)) rememberKey(response, WALL, key, false);
    next();
  };
