import express from 'express';
import { promisify } from 'node:util';
import { z } from 'zod';
import { takesCheckIn } from '../../tournament/view/door.ts';
import { line, verbatim } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { VENUE_LIMITS, type WayIn } from '../../protocol/venues.ts';
import { sharePathOf } from '../../rooms/viewer.ts';
import { isOver } from '../../tournament/view/progress.ts';
import { logoWith, refuseLargeLogo, removeLogo, saveLogo } from '../../venues/logos.ts';
import { brandAt, ownVenue, saveVenue, setHost, shownBrand, venueAt } from '../../venues/venues.ts';
import { admitBody } from '../bodies.ts';
import { requireAccount, visit } from '../caller.ts';
import { reading } from '../reading.ts';
import { route, type Route } from '../route.ts';
import { shortCodeOf } from '../short-codes.ts';

const LOGO_BYTES = VENUE_LIMITS.logoKilobytes * 1024;

const readLogo = promisify(express.raw({ limit: LOGO_BYTES, type: () => true }));

const wifi = z.strictObject({
  name: verbatim(VENUE_LIMITS.wifiNameBytes)
    .min(1)
    .refine(
      (name) => Buffer.byteLength(name) <= VENUE_LIMITS.wifiNameBytes,
      `is longer than ${VENUE_LIMITS.wifiNameBytes} bytes`,
    ),
  password: verbatim(VENUE_LIMITS.wifiPasswordLength)
    .optional()
    .describe('Empty for an open network. Where absent, the stored one stays.'),
});

const changes = z
  .strictObject({
    name: line(LIMITS.nameLength),
    colour: z
      .string()
      .toLowerCase()
      .regex(/^#[\da-f]{6}$/, 'is not a colour such as #1a5fb4')
      .nullable(),
    wifi: wifi.nullable(),
  })
  .partial();

export const venueRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/me/venue',
      summary: "The Account's store, without its Wi-Fi password.",
    },
    async ({ services, request }) =>
      ownVenue(services.sql, (await requireAccount(services, request)).id),
  ),

  route(
    {
      method: 'patch',
      path: '/api/me/venue',
      summary: "Changes the store's name, colour or Wi-Fi.",
      body: changes,
    },
    async ({ services, request, body }) => {
      const { id } = await requireAccount(services, request);
      await saveVenue(services.sql, id, body);
      return ownVenue(services.sql, id);
    },
  ),

  route(
    { method: 'put', path: '/api/me/venue/logo', summary: 'Sets the logo. The body is a PNG.' },
    async ({ services, request, response }) => {
      const { id } = await requireAccount(services, request);
      const release = await admitBody(services, request, LOGO_BYTES);
      try {
        await readLogo(request, response).catch((error: { status?: number }) => {
          if (error.status === 413) refuseLargeLogo();
          throw error;
        });
        await saveLogo(services.sql, id, request.body ?? Buffer.alloc(0));
      } finally {
        release();
      }
      return ownVenue(services.sql, id);
    },
  ),

  route(
    { method: 'delete', path: '/api/me/venue/logo', summary: 'Removes the logo.' },
    async ({ services, request }) => {
      const { id } = await requireAccount(services, request);
      await removeLogo(services.sql, id);
      return ownVenue(services.sql, id);
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/logos/:logo',
      summary: 'A logo, by the digest in its `logoPath`.',
      produces: 'image/png',
    },
    async ({ services, request, response }) => {
      const wanted = /^[\w-]{43}$/.exec(String(request.params.logo))?.[0] ?? refuse('not-found');
      const png = (await logoWith(services.sql, wanted)) ?? refuse('not-found');
      response.set('cache-control', 'public, max-age=31536000, immutable').type('png').send(png);
    },
  ),

  route(
    {
      method: 'put',
      path: '/api/tournaments/:id/venue',
      summary: "Makes the Tournament show the caller's store.",
      status: 204,
    },
    async ({ services, request }) => {
      const { tournament } = await visit(services, request, 'organizer');
      const { id } = await requireAccount(services, request);
      await setHost(services.sql, tournament.view.id, id);
    },
  ),

  reading(
    { under: '/venue', role: 'viewer', summary: "The store's name, colour and logo, or null." },
    ({ tournament }, { services }) => brandAt(services.sql, tournament),
  ),

  reading(
    { under: '/stream-link', role: 'organizer', summary: "The path of the stream's scoreboard." },
    ({ tournament }, { services: { keys } }) => {
      const { view, links } = tournament;
      const shared = sharePathOf(tournament, keys)?.replace(view.id, `${view.id}/stream`);
      return {
        path: shared ?? keys.path(view.id, { kind: 'venue', link: links.venue, isStream: true }),
      };
    },
  ),
  reading(
    {
      under: '/way-in',
      role: 'venue',
      summary: "The Wi-Fi and the short code, for the venue screen's own link and for Organizers.",
    },
    async ({ tournament }, { services }): Promise<WayIn> => {
      const venue = await venueAt(services.sql, tournament);
      // The link of last month's event must not learn this month's password.
      const wifi = isOver(tournament.view) ? null : (venue?.wifi ?? null);
      return {
        brand: shownBrand(venue),
        wifi,
        code: shortCodeOf(services, tournament),
        checkInCode: takesCheckIn(tournament.view.settings)
          ? services.keys.checkInCode(tournament.view.id, tournament.links.venue)
          : null,
      };
    },
  ),
];
