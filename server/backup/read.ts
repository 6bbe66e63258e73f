import { StartupError } from '../platform/startup-error.ts';
import { unpacked, type Bytes } from '../platform/unpacked.ts';
import { ownTables, requireKnownVersion } from '../store/migrations.ts';
import { END, MARK, type Header } from './format.ts';

/** The fault is the file's, so a restore that meets it has changed nothing. */
export class BadBackup extends StartupError {
  readonly code: 'not-a-backup' | 'backup-damaged' | 'backup-too-new';

  constructor(code: BadBackup['code'], message: string) {
    super(message);
    this.code = code;
  }
}

export interface BackupFile {
  /** Sentences about the file use this name. */
  name: string;
  /** Each call reads the file from its start. */
  bytes: () => Bytes;
}

export interface Backup {
  header: Header;
  /** It fails at its end if the file is cut short. */
  rows: AsyncGenerator<{ table: string; json: string }>;
}

const START = `{"format":"${MARK}"`;

/** Node's own reader runs a thousand lines ahead, and a line may have megabytes. */
async function* linesIn({ name, bytes }: BackupFile): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  try {
    let unfinished = '';
    for await (const chunk of unpacked(bytes())) {
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop()!;
      yield* lines;
    }
    if (unfinished) yield unfinished;
  } catch (error) {
    const { message } = error as Error;
    throw new BadBackup('backup-damaged', `${name} cannot be read as a backup: ${message}`);
  }
}

function headerIn(line: string | undefined, name: string): Header {
  const [, schema, madeAt] =
    /^,"schema":(\d+),"madeAt":"([\dTZ:.-]+)"/.exec(
      line?.startsWith(START) ? line.slice(START.length) : '',
    ) ?? [];
  if (!madeAt) throw new BadBackup('not-a-backup', `${name} is no backup.`);
  try {
    requireKnownVersion(Number(schema), 'The backup');
  } catch (error) {
    throw new BadBackup('backup-too-new', (error as Error).message);
  }
  return { format: MARK, schema: Number(schema), madeAt };
}

async function* rowsIn(lines: AsyncGenerator<string>, name: string): Backup['rows'] {
  const tables = new Set(ownTables());
  let isWhole = false;
  for await (const line of lines) {
    const [table = '', json = ''] = line.split(/\t(.*)/s);
    isWhole = table === END;
    if (isWhole) continue;
    // The database may hold other programs' tables, which no file may write to.
    if (!tables.has(table)) break;
    yield { table, json };
  }
  if (!isWhole) throw new BadBackup('backup-damaged', `${name} is cut short or damaged.`);
}

export async function readBackup(file: BackupFile): Promise<Backup> {
  const lines = linesIn(file);
  const { value: first } = await lines.next();
  return { header: headerIn(first, file.name), rows: rowsIn(lines, file.name) };
}

/** Reads a backup to its end, so that a bad one is refused before any event is interrupted. */
export async function checkBackup(file: BackupFile): Promise<void> {
  const { rows } = await readBackup(file);
  while (!(await rows.next()).done);
}
