import express from 'express';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { commitFor } from '../../accounts/changes.ts';
import type { AccountRef } from '../../protocol/events.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { IMPORT_BYTES, IMPORT_MEGABYTES, type Imported } from '../../protocol/transfer.ts';
import { matchesCsv } from '../../reports/matches.ts';
import { reveal, storeHidden } from '../../store/imports.ts';
import type { Tournament } from '../../tournament/state.ts';
import { flightsIn } from '../../transfer/checking.ts';
import { decklistsOf, exportOf } from '../../transfer/export.ts';
import { admitBody } from '../bodies.ts';
import { requireAccount } from '../caller.ts';
import { allowUploadTime } from '../deadlines.ts';
import { reading } from '../reading.ts';
import { route, type Exchange, type Route } from '../route.ts';

/** A larger file counts as this much, which lets in one of an Account, and two in all. */
const COUNTED_BYTES = 20 * 1024 * 1024;

const readBody = promisify(express.raw({ limit: IMPORT_BYTES, type: () => true }));

async function uploadOf({ request, response }: Exchange): Promise<Buffer> {
  allowUploadTime(request);
  await readBody(request, response).catch((error: { status?: number }) => {
    if (error.status === 413) refuse('import-too-large', { megabytes: IMPORT_MEGABYTES });
    throw error;
  });
  return request.body ?? Buffer.alloc(0);
}

async function importFile(exchange: Exchange): Promise<Imported> {
  const { services, request } = exchange;
  // Before the body is read, so that only an Account can make the server hold a large one.
  const { id: accountId, username } = await requireAccount(services, request);
  await services.rateLimits.newTournament(accountId);
  const release = await admitBody(services, request, COUNTED_BYTES);
  return importUpload(exchange, { id: accountId, username }).finally(release);
}

async function importUpload(exchange: Exchange, owner: AccountRef): Promise<Imported> {
  const { services } = exchange;
  const bytes = await uploadOf(exchange);
  if (bytes.length > LIMITS.requestBytes) await services.rateLimits.costly(owner.id);

  const flights = await flightsIn(bytes, owner);
  const hidden: Tournament[] = [];
  for (const flight of flights) hidden.push(await storeHidden(services.sql, flight, Date.now()));
  await commitFor(services, owner, (transaction) => reveal(transaction, hidden));
  const tournaments = flights.map(({ tournament: { view }, notes }) => ({
    id: view.id,
    name: view.settings.name,
    participants: view.participants.length,
    rounds: view.rounds.length,
    status: view.status,
    ...notes,
  }));
  const ids = tournaments.map(({ id }) => id);
  return { id: ids[0]!, ids, tournaments };
}

const fileNameOf = (name: string): string =>
  name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'tournament';

export const transferRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/tournaments/import',
      summary: 'Makes private Tournaments of the body: an export, or a file of TOM, Konami or WER.',
      status: 201,
    },
    importFile,
  ),

  reading(
    { under: '/export', role: 'organizer', summary: 'The whole Tournament, to import elsewhere.' },
    async ({ tournament }, { services, response }) => {
      const lists = await decklistsOf(services.sql, tournament.view.id);
      response.attachment(`${fileNameOf(tournament.view.settings.name)}.tablecall.json`);
      return exportOf(tournament, lists);
    },
  ),

  reading(
    {
      under: '/matches.csv',
      role: 'viewer',
      summary: 'Every Match and Bye, for a spreadsheet.',
      produces: 'text/csv',
    },
    ({ tournament }, { response }) =>
      pipeline(matchesCsv(tournament.view), response.attachment('matches.csv')),
  ),
];
