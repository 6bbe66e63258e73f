import { z } from 'zod';
import { isTournamentId } from '../../platform/tournament-ids.ts';
import { line, text } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Announced, RoomFacts, Running, WallPage } from '../../protocol/walls.ts';
import { isOrganizer, type Actor } from '../../tournament/access.ts';
import { clockSettings, clockStep, withClock, withStep } from '../../venues/plain-clocks.ts';
import { runningEventOf, runningIds } from '../../venues/running.ts';
import { shownBrand, venueAt, venueOf } from '../../venues/venues.ts';
import {
  changeClocks,
  putOnWall,
  replaceWallLink,
  takeOffWall,
  wallBehind,
  wallOf,
  type Wall,
} from '../../venues/walls.ts';
import { addressOf } from '../address.ts';
import { namedKeys, requireAccount, tournamentIdOf, visit } from '../caller.ts';
import { latestPhoneVisit } from '../phone-visits.ts';
import { reading } from '../reading.ts';
import { checkRoom, releaseTables, shareTables, wallSetupOf } from '../room-plan.ts';
import { route, type Exchange, type Route } from '../route.ts';
import { readWallKey } from '../wall-keys.ts';

const ANNOUNCED_TO = 50;

interface Maker {
  id: string;
  actor: Actor;
}

/** Makes a route that may change the caller's own Wall, and answers with the Wall as it then is. */
const ofOwnWall = <Body extends z.ZodType>(
  described: Pick<Route, 'method' | 'path' | 'summary'> & { body?: Body },
  change?: (maker: Maker, exchange: Exchange & { body: z.output<Body> }) => Promise<unknown>,
): Route =>
  route(described, async (exchange) => {
    const account = await requireAccount(exchange.services, exchange.request);
    await change?.({ id: account.id, actor: { account, grants: [] } }, exchange);
    return wallSetupOf(exchange.services, account);
  });

const clockIdOf = ({ params }: Exchange['request']): string =>
  /^[\w-]{1,40}$/.exec(String(params.clock))?.[0] ?? refuse('not-found');

async function wallAskedFor({
  services,
  request,
}: Exchange): Promise<Pick<Wall, 'maker' | 'tournaments' | 'clocks'>> {
  const [key] = namedKeys(request);
  if (key === undefined) {
    const { id } = await requireAccount(services, request);
    return (await wallOf(services.sql, id)) ?? { maker: id, tournaments: [], clocks: [] };
  }
  const link = readWallKey(services.keys, key);
  return (link && (await wallBehind(services.sql, link))) ?? refuse('not-found');
}

export const wallRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/wall',
      summary: "What a Wall shows: that of the key, or else the signed-in Account's own.",
      query: z.object({ key: z.string().optional() }),
    },
    async (exchange): Promise<WallPage> => {
      const { maker, tournaments, clocks } = await wallAskedFor(exchange);
      const venue = await venueOf(exchange.services.sql, maker);
      const wifi = venue?.wifi ?? null;
      return { brand: shownBrand(venue), wifi, tournaments, clocks, now: Date.now() };
    },
  ),

  ofOwnWall({
    method: 'get',
    path: '/api/me/wall',
    summary: "The Account's Wall, its link and its tables.",
  }),

  ofOwnWall(
    {
      method: 'put',
      path: '/api/me/wall/tournaments/:id',
      summary: 'Puts a Tournament on the Wall, and gives it tables that no other event there has.',
    },
    async (maker, { services, request }) => {
      const { id } = (await visit(services, request, 'organizer')).tournament.view;
      await putOnWall(services.sql, maker.id, id);
      await shareTables(services, maker.actor, id);
    },
  ),

  ofOwnWall(
    {
      method: 'delete',
      path: '/api/me/wall/tournaments/:id',
      summary: 'Takes a Tournament off the Wall, and lifts its `lastTable`.',
    },
    async (maker, { services, request }) => {
      const id = tournamentIdOf(request);
      if (!(await takeOffWall(services.sql, maker.id, id))) return;
      services.notices.publish('account', maker.id);
      await releaseTables(services, id, maker.actor);
    },
  ),

  ofOwnWall(
    {
      method: 'post',
      path: '/api/me/wall/link',
      summary: "Replaces the Wall's link. Screens that have the old one lose it at once.",
    },
    async (maker, { services }) => {
      await replaceWallLink(services.sql, maker.id);
      services.notices.publish('account', maker.id);
    },
  ),

  ofOwnWall(
    {
      method: 'put',
      path: '/api/me/wall/clocks/:clock',
      summary: "Adds a plain clock under an id of the caller's choice, or changes it.",
      body: clockSettings,
    },
    async (maker, { services, request, body }) => {
      const id = clockIdOf(request);
      await changeClocks(services.sql, maker.id, (wall) => withClock(wall, id, body));
      if (body.tables) await shareTables(services, maker.actor);
    },
  ),

  ofOwnWall(
    {
      method: 'patch',
      path: '/api/me/wall/clocks/:clock',
      summary: 'Starts, holds or sets a plain clock.',
      body: clockStep,
    },
    (maker, { services, request, body }) =>
      changeClocks(services.sql, maker.id, (wall) =>
        withStep(wall, clockIdOf(request), body, Date.now()),
      ),
  ),

  ofOwnWall(
    { method: 'delete', path: '/api/me/wall/clocks/:clock', summary: 'Removes a plain clock.' },
    (maker, { services, request }) =>
      changeClocks(services.sql, maker.id, ({ clocks }) =>
        clocks.filter(({ id }) => id !== clockIdOf(request)),
      ),
  ),

  reading(
    {
      under: '/room',
      role: 'organizer',
      summary: "Whether a phone has got through, and whether the tables overlap another event's.",
      query: z.object({
        host: z.string().optional().describe('Counts only phones that came by this address.'),
      }),
    },
    async ({ tournament, caller }, { services, query }): Promise<RoomFacts> => {
      const venue = await venueAt(services.sql, tournament);
      return {
        phoneAt: await latestPhoneVisit(services.sql, tournament.view.id, query.host),
        host: venue ? { username: venue.username, hasWifi: venue.wifi !== null } : null,
        ...(await checkRoom(services, tournament, caller.actor)),
      };
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/me/running',
      summary:
        'The clock, open tables, disputes and calls of each event that the Account runs now.',
    },
    async ({ services, request }): Promise<Running> => {
      const account = await requireAccount(services, request);
      const onWall = (await wallOf(services.sql, account.id))?.tournaments;
      const tournaments = [];
      for (const id of await runningIds(services.sql, account.id)) {
        const tournament = await services.rooms.read(id);
        if (!tournament || !isOrganizer(tournament, account.id)) continue;
        const colour = onWall?.find((one) => one.id === id)?.colour ?? null;
        tournaments.push(runningEventOf(tournament.view, colour));
      }
      return { tournaments, now: Date.now() };
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/announcements',
      summary: 'Sends `announce` to several Tournaments. One that refuses stops no other.',
      body: z.strictObject({
        id: line(LIMITS.commandIdLength).min(1).optional().describe("The commands' id."),
        text: text(LIMITS.announcementLength).min(1).nullable(),
        tournaments: z
          .array(z.string().refine(isTournamentId, 'is not a Tournament id'))
          .min(1)
          .max(ANNOUNCED_TO),
      }),
    },
    async ({ services, request, body: { tournaments, ...fields } }): Promise<Announced> => {
      const arrival = {
        command: { type: 'announce' as const, ...fields },
        actor: { account: await requireAccount(services, request), grants: [] },
        address: addressOf(request),
      };
      const announced: Announced = { sent: [], refused: {} };
      for (const id of new Set(tournaments)) {
        const answer = await services.rooms.submit(id, arrival);
        if ('refusal' in answer) announced.refused[id] = answer.refusal;
        else announced.sent.push(id);
      }
      return announced;
    },
  ),
];
