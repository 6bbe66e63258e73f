import type { Request } from 'express';
import type { FileHandle } from 'node:fs/promises';
import { PassThrough, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createBrotliDecompress, createGunzip, createInflate } from 'node:zlib';
import { refuse } from '../protocol/refusals.ts';
import { IMPORT_BYTES, IMPORT_MEGABYTES } from '../protocol/transfer.ts';
import { allowUploadTime } from './deadlines.ts';

const UNPACKERS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', createGunzip],
  ['deflate', createInflate],
  ['br', createBrotliDecompress],
]);

const refuseBody = (problem: string): never => refuse('invalid-input', { field: 'body', problem });

function limitImport(bytes: number): void {
  if (bytes > IMPORT_BYTES) refuse('import-too-large', { megabytes: IMPORT_MEGABYTES });
}

/** Writes the body to the file as it arrives. Gives its size. */
export async function saveUpload(
  request: Request,
  file: FileHandle,
  limitSize = limitImport,
): Promise<number> {
  const { 'content-encoding': encoding = 'identity', 'content-length': length } = request.headers;
  const unpacker = UNPACKERS.get(encoding.toLowerCase()) ?? refuseBody('has an unknown encoding');
  limitSize(Number(length));
  allowUploadTime(request);

  let bytes = 0;
  async function save(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) {
      limitSize((bytes += chunk.length));
      await file.writeFile(chunk);
    }
  }
  // The request outlives a refusal, and the rest of it is passed over, or no answer would arrive.
  await pipeline(request.iterator({ destroyOnReturn: false }), unpacker(), save)
    .catch((error: NodeJS.ErrnoException) => {
      if (/^(Z_|ERR__ERROR_)/.test(error.code ?? '')) refuseBody(error.message);
      throw error;
    })
    .finally(() => request.resume());
  return bytes;
}
