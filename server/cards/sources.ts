import { addAbortSignal, type Readable } from 'node:stream';
import { z } from 'zod';
import { VERSION } from '../platform/package-root.ts';
import { refuse } from '../protocol/refusals.ts';

export const SCRYFALL_BULK_DATA = 'https://api.scryfall.com/bulk-data';

/** Both bulk files have every printing, so that set and number identify a card in any language. */
export type BulkType = 'default_cards' | 'all_cards';

export interface BulkFile {
  bytes: AsyncIterable<Uint8Array>;
  size?: number;
  /** The version is Scryfall's `updated_at`. */
  version?: string;
}

/** Gives nothing where the catalogue of the `loaded` version is the latest already. */
export type Source = (signal: AbortSignal, loaded: string | null) => Promise<BulkFile | undefined>;

const listing = z.object({ data: z.array(z.looseObject({ type: z.string() })) });
const listed = z.object({
  updated_at: z.string(),
  jsonl_download_uri: z.url(),
  compressed_size: z.number().optional(),
});

async function get(url: string, signal: AbortSignal): Promise<Response> {
  // Scryfall refuses a request that lacks either header.
  const headers = { 'user-agent': `Tablecall/${VERSION}`, accept: 'application/json, */*;q=0.8' };
  const { host } = new URL(url);
  const response = await fetch(url, { headers, signal }).catch(() =>
    refuse('card-source-unreachable', { host }),
  );
  if (response.ok) return response;
  await response.body?.cancel();
  return refuse('card-source-status', { host, status: response.status });
}

export const download =
  (listingUrl: string, type: BulkType): Source =>
  async (signal, loaded) => {
    const files = listing.safeParse(await (await get(listingUrl, signal)).json()).data?.data;
    const file = listed.safeParse(files?.find((one) => one.type === type)).data;
    if (!file) refuse('card-source-unlisted', { type });
    if (file.updated_at === loaded) return undefined;
    const { body } = await get(file.jsonl_download_uri, signal);
    if (!body) refuse('card-file-empty');
    return { bytes: body, size: file.compressed_size, version: file.updated_at };
  };

/**
 * Makes a Source of a file or an upload. The stream is left open after a failure, so that an upload
 * can be answered.
 */
export const stream =
  (readable: Readable, size?: number): Source =>
  async (signal) => ({
    bytes: addAbortSignal(signal, readable).iterator({ destroyOnReturn: false }),
    size,
  });
