import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CHUNK_BYTES = 128 * 1024;

/**
 * Lends files for data that is too large for memory. They have no names, so not even a crash leaves
 * them behind.
 */
export async function withScratchFiles<Value>(
  folder: string | undefined,
  use: (newFile: () => Promise<FileHandle>) => Promise<Value>,
): Promise<Value> {
  const files: FileHandle[] = [];
  async function newFile(): Promise<FileHandle> {
    const path = join(folder ?? tmpdir(), `tablecall-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    files.push(file);
    await rm(path);
    return file;
  }
  return use(newFile).finally(() => Promise.all(files.map((file) => file.close())));
}

/** Each call gives the next piece of the file, from its start. */
export function readerOf(file: FileHandle): (bytes: number) => Promise<Buffer> {
  let position = 0;
  return async (bytes) => {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(bytes), { position });
    if (bytesRead < bytes) throw new Error('A scratch file is cut short');
    position += bytes;
    return buffer;
  };
}

/** Reads a file from its start, and leaves it open to be read again. */
export async function* chunksOf(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK_BYTES), { position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}
