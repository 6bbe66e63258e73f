import { finished } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { commitFor } from '../../accounts/changes.ts';
import type { AccountRef } from '../../tournament/stored.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Imported } from '../../protocol/transfer.ts';
import { matchesCsv } from '../../reports/matches.ts';
import { readerOf, withScratchFiles } from '../../platform/scratch-file.ts';
import { reveal, storeHidden } from '../../transfer/storing.ts';
import { checkAndStore } from '../../transfer/checking.ts';
import { exportText } from '../../transfer/export-text.ts';
import { admitBody } from '../bodies.ts';
import { requireAccount } from '../caller.ts';
import { reading } from '../reading.ts';
import { route, type Exchange, type Route } from '../route.ts';
import { saveUpload } from '../upload.ts';

/** A larger file counts as this much, which lets in one file per Account and two in all. */
const COUNTED_BYTES = 20 * 1024 * 1024;
const HANGING_UP = /^(ABORT_ERR|ECONNRESET|ERR_STREAM_PREMATURE_CLOSE)$/;

function importUpload(
  { services, request }: Exchange,
  owner: AccountRef,
  abandoned: AbortSignal,
): Promise<Imported> {
  const { sql, config, rateLimits } = services;
  // The system's temporary folder may lie in memory, so the embedded database's disk comes first.
  return withScratchFiles(config.databaseUrl ? undefined : config.dataDir, async (newFile) => {
    const [upload, output] = [await newFile(), await newFile()];
    const bytes = await saveUpload(request, upload);
    if (bytes > LIMITS.requestBytes) await rateLimits.costly(owner.id);

    const job = { owner, bytes, upload: upload.fd, output: output.fd };
    const stored = await checkAndStore(job, abandoned, async (checked) => {
      const read = readerOf(output);
      for (const flight of checked) await storeHidden(sql, flight, read);
      await commitFor(services, owner, (transaction) => reveal(transaction, checked));
    });
    const tournaments = stored.map(({ summary }) => summary);
    const ids = tournaments.map(({ id }) => id);
    return { id: ids[0]!, ids, tournaments };
  });
}

async function importFile(exchange: Exchange): Promise<Imported | undefined> {
  const { services, request, response } = exchange;
  // The Account is checked before the body is read, so that only an Account can make the server
  // hold a large one.
  const { id, username } = await requireAccount(services, request);
  await services.rateLimits.newTournament(id);
  const release = await admitBody(services, request, COUNTED_BYTES);
  const leaving = new AbortController();
  finished(response, () => leaving.abort());
  try {
    return await importUpload(exchange, { id, username }, leaving.signal);
  } catch (error) {
    // Whoever hangs up is owed no answer, and is no fault to log.
    if (request.socket.destroyed && HANGING_UP.test((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw error;
  } finally {
    release();
  }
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
      const text = await exportText(services.sql, tournament);
      const fileName = `${fileNameOf(tournament.view.settings.name)}.tablecall.json`;
      await pipeline(text, response.attachment(fileName));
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
