// A link is "ydke://main!extra!side!", each part the base64 of little-endian 32-bit passcodes.
import { DecklistError } from '../errors.ts';

export const YDKE = 'ydke://';

const BYTES = 4;
const PARTS = 3;

export interface Link {
  /** There is one list of passcodes for each of the three zones. */
  passcodes: number[][];
  /** The link lies on these lines, counted from 0. A messenger may have wrapped it. */
  from: number;
  to: number;
}

function decoded(part: string, line: number): number[] {
  let text;
  try {
    text = atob(part);
  } catch {
    throw new DecklistError('broken-link', line);
  }
  if (text.length % BYTES !== 0) throw new DecklistError('broken-link', line);
  const { buffer } = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const bytes = new DataView(buffer);
  return Array.from({ length: text.length / BYTES }, (_, i) => bytes.getUint32(i * BYTES, true));
}

/** Returns the first link in the lines, if they have one. */
export function linkIn(lines: string[]): Link | undefined {
  const from = lines.findIndex((line) => line.toLowerCase().includes(YDKE));
  if (from < 0) return undefined;
  const rest = lines
    .slice(from)
    .join('\n')
    // A browser's address bar escapes these characters.
    .replace(/%(?:21|2B|2F|3D)/gi, decodeURIComponent);
  const parts = rest.slice(rest.search(/ydke:\/\//i) + YDKE.length).split('!', PARTS + 1);
  if (parts.length <= PARTS) throw new DecklistError('broken-link', from + 1);
  const zones = parts.slice(0, PARTS);
  const to = from + zones.join('').split('\n').length - 1;
  return { passcodes: zones.map((part) => decoded(part, from + 1)), from, to };
}

function encoded(passcodes: number[]): string {
  const bytes = new DataView(new ArrayBuffer(passcodes.length * BYTES));
  passcodes.forEach((passcode, i) => bytes.setUint32(i * BYTES, passcode, true));
  return btoa(
    Array.from(new Uint8Array(bytes.buffer), (byte) => String.fromCharCode(byte)).join(''),
  );
}

export const linkOf = (passcodes: number[][]): string =>
  YDKE + passcodes.map((zone) => `${encoded(zone)}!`).join('');
