// A logo is a small PNG. The app turns any other image into one before it uploads it.
import { digest } from '../platform/digest.ts';
import { refuse } from '../protocol/refusals.ts';
import { VENUE_LIMITS } from '../protocol/venues.ts';
import type { Queries } from '../store/connection.ts';
import { forgetBrands, saveVenue } from './venues.ts';

/** Every PNG opens with its signature and the head of IHDR, and closes with the chunk IEND. */
const OPENING = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const CLOSING = Buffer.from('0000000049454e44ae426082', 'hex');
const SMALLEST_PNG_BYTES = 67;

export const refuseLargeLogo = (): never =>
  refuse('logo-too-large', {
    kilobytes: VENUE_LIMITS.logoKilobytes,
    pixels: VENUE_LIMITS.logoPixels,
  });

function checkLogo(png: Buffer): void {
  const isWhole =
    png.length >= SMALLEST_PNG_BYTES &&
    png.subarray(0, OPENING.length).equals(OPENING) &&
    png.subarray(-CLOSING.length).equals(CLOSING);
  if (!isWhole) refuse('logo-not-png');
  // A few kilobytes can unpack to more pixels than a phone has memory for.
  const sides = [png.readUInt32BE(OPENING.length), png.readUInt32BE(OPENING.length + 4)];
  if (sides.includes(0)) refuse('logo-not-png');
  if (Math.max(...sides) > VENUE_LIMITS.logoPixels) refuseLargeLogo();
}

export async function saveLogo(sql: Queries, accountId: string, png: Buffer): Promise<void> {
  checkLogo(png);
  await saveVenue(sql, accountId, {});
  const logo = { account_id: accountId, digest: digest(png.toString('base64')), png };
  await sql`
    insert into venue_logos ${sql(logo)}
    on conflict (account_id) do update set digest = excluded.digest, png = excluded.png`;
  forgetBrands();
}

export async function removeLogo(sql: Queries, accountId: string): Promise<void> {
  await sql`delete from venue_logos where account_id = ${accountId}`;
  forgetBrands();
}

export async function logoWith(sql: Queries, wanted: string): Promise<Buffer | undefined> {
  const [logo] = await sql<{ png: Buffer }[]>`
    select png from venue_logos where digest = ${wanted} limit 1`;
  return logo?.png;
}
