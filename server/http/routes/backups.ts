import { open, type FileHandle } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { adminPath, signInAgainAsAdmin } from '../../accounts/admins.ts';
import { BadBackup, checkBackup } from '../../backup/read.ts';
import { restoreKeepingCards } from '../../backup/restore.ts';
import { backUpBeforeRestore } from '../../backup/rolling.ts';
import { writeBackup } from '../../backup/write.ts';
import { VERSION } from '../../platform/package-root.ts';
import { chunksOf, withScratchFiles } from '../../platform/scratch-file.ts';
import { line, typedPassword } from '../../protocol/fields.ts';
import { BACKUP_MEGABYTES, type Restored, type ServerStatus } from '../../protocol/operating.ts';
import { refuse } from '../../protocol/refusals.ts';
import { backupsIn, folderIn } from '../../store/backup-names.ts';
import { spaceOn } from '../../store/disk.ts';
import { forgetBrands } from '../../venues/venues.ts';
import { requireAdmin, type SignedIn } from '../caller.ts';
import { confirmed, passFor, requirePass } from '../confirming.ts';
import { route, type Exchange, type Route } from '../route.ts';
import { saveUpload } from '../upload.ts';

const query = z.object({
  pass: line(100).optional().describe('From `POST /api/admin/pass`.'),
  name: line(100).optional().describe('One of the backups that `/api/admin/server` lists.'),
});

type Asked = Exchange & { query: z.output<typeof query> };

/** A backup holds password hashes and the key behind every link. */
async function requireConfirmedAdmin({ services, request, query }: Asked): Promise<SignedIn> {
  const admin = (await requireAdmin(services, request)) ?? refuse('sign-in-needed');
  requirePass(services, admin, query.pass);
  return admin;
}

async function withListed<Value>(
  dataDir: string,
  name: string,
  use: (file: FileHandle) => Promise<Value>,
): Promise<Value> {
  if (!backupsIn(dataDir).some((listed) => listed.name === name)) refuse('not-found');
  const file = await open(join(folderIn(dataDir), name));
  return use(file).finally(() => file.close());
}

async function restoreFrom(
  { services, response }: Exchange,
  admin: SignedIn,
  handle: FileHandle,
): Promise<Restored> {
  const { sql, config, intermission } = services;
  const file = { name: 'The file', bytes: () => chunksOf(handle) };
  async function replace(): Promise<Restored> {
    await backUpBeforeRestore(sql, config.dataDir);
    return sql.begin(async (transaction) => {
      const { madeAt } = await restoreKeepingCards(transaction, file);
      // Whoever has restored the wrong file must be able to undo that.
      const isAdmin = await signInAgainAsAdmin(transaction, admin);
      return { madeAt, ...(!isAdmin && { adminPath: await adminPath(transaction) }) };
    });
  }
  try {
    await checkBackup(file);
    return await intermission.during(response, () =>
      services.replacingDatabase(replace).finally(forgetBrands),
    );
  } catch (error) {
    throw error instanceof BadBackup ? refuse(error.code) : error;
  }
}

export const backupRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/admin/server',
      summary: 'The version, the free disk and the automatic backups.',
    },
    async ({ services, request }): Promise<ServerStatus> => {
      await requireAdmin(services, request);
      const { dataDir, databaseUrl, redisUrl } = services.config;
      return {
        version: VERSION,
        dataDir: databaseUrl ? null : resolve(dataDir),
        disk: databaseUrl ? null : spaceOn(dataDir),
        backups: backupsIn(dataDir).reverse(),
        mayRestore: !redisUrl,
      };
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/admin/pass',
      summary: "Gives the `pass` that lets this Admin's device use backups for two minutes.",
      body: z.strictObject({ password: typedPassword }),
    },
    async ({ body, ...exchange }) => {
      await requireAdmin(exchange.services, exchange.request);
      return { pass: passFor(exchange.services, await confirmed(exchange, body.password)) };
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/admin/backup',
      summary: 'A backup of this moment, or the automatic one of that name.',
      produces: 'application/gzip',
      query,
    },
    async (asked) => {
      await requireConfirmedAdmin(asked);
      const { services, response, query } = asked;
      const { name } = query;
      if (name !== undefined) {
        return withListed(services.config.dataDir, name, (file) =>
          pipeline(chunksOf(file), response.attachment(`tablecall-${name}`)),
        );
      }
      const day = new Date().toISOString().slice(0, 10);
      await writeBackup(services.sql, response.attachment(`tablecall-${day}.backup.gz`));
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/admin/restore',
      summary:
        'Replaces everything with the backup in the body, or the automatic one of that name.',
      query,
    },
    async (asked): Promise<Restored> => {
      const admin = await requireConfirmedAdmin(asked);
      const { dataDir, databaseUrl, redisUrl } = asked.services.config;
      if (redisUrl) refuse('restore-by-command-line');
      const { name } = asked.query;
      if (name !== undefined)
        return withListed(dataDir, name, (file) => restoreFrom(asked, admin, file));
      return withScratchFiles(databaseUrl ? undefined : dataDir, async (newFile) => {
        const file = await newFile();
        await saveUpload(asked.request, file, (bytes) => {
          if (bytes > BACKUP_MEGABYTES * 1e6)
            refuse('backup-too-large', { megabytes: BACKUP_MEGABYTES });
        });
        return restoreFrom(asked, admin, file);
      });
    },
  ),
];
