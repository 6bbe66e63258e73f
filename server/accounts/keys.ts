import { isSameSecret, signature } from '../platform/digest.ts';
import { CHECK_IN_CODE_LENGTH } from '../protocol/door.ts';
import { READABLE } from '../platform/readable-code.ts';
import type { Grant, KeyGrant } from '../tournament/access.ts';

const SIGNATURE_LENGTH = 20;
const MARK_LENGTH = 4;
const KEY = /^(([svogptc])(\d{1,9})(?:-(\d{1,9}))?)_[\w-]{20}$/;

/**
 * A stream's key shows the Tournament as the venue screen's does, and is replaced with it. It leaves
 * the store, so it opens nothing that only the room may know.
 */
interface StreamGrant {
  kind: 'venue';
  link: number;
  isStream: true;
}

export const isStream = (grant: Grant): grant is StreamGrant => 'isStream' in grant;

/** Organizers can read each Guest's personal link, but not the key that a phone got by itself. */
export const isKnownToOrganizers = (key: string): boolean => key.startsWith('g');

function spell(grant: KeyGrant): string {
  if (isStream(grant)) return `o${grant.link}`;
  if (grant.kind === 'guest') return `g${grant.participant}-${grant.link}`;
  if (grant.kind === 'ticket') return `t${grant.ticket}-${grant.link}`;
  if (grant.kind === 'claim') return `c${grant.claim}-${grant.code}`;
  return `${grant.kind === 'share' ? 's' : 'v'}${grant.link}`;
}

/**
 * Makes and reads the keys in share, venue and personal links. A key is a grant and its signature,
 * so none is stored, and neither a Tournament's log nor its export can give one away.
 */
export class Keys {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  for(tournamentId: string, grant: KeyGrant): string {
    return this.#signed(tournamentId, spell(grant));
  }

  /** Returns a key with the same grant as this genuine one, which no Organizer can read. */
  forPhone(tournamentId: string, key: string): string {
    return this.#signed(tournamentId, key.split('_')[0]!.replace('g', 'p'));
  }

  /** Returns the path of the Tournament's page that the grant's key opens. */
  path(tournamentId: string, grant: KeyGrant | StreamGrant): string {
    const page = grant.kind !== 'venue' ? '' : isStream(grant) ? '/stream' : '/screen';
    return `/t/${tournamentId}${page}?key=${this.for(tournamentId, grant)}`;
  }

  /** Returns the key's grant, or undefined unless the key is genuine and for this Tournament. */
  read(tournamentId: string, key: string): KeyGrant | StreamGrant | undefined {
    const [, spelling, letter, number, link] = KEY.exec(key) ?? [];
    if (!spelling || !number || !isSameSecret(key, this.#signed(tournamentId, spelling)))
      return undefined;

    if (letter === 'o') return { kind: 'venue', link: Number(number), isStream: true };
    if (letter === 'g' || letter === 'p')
      return { kind: 'guest', participant: number, link: Number(link) };
    if (letter === 't') return { kind: 'ticket', ticket: Number(number), link: Number(link) };
    if (letter === 'c') return { kind: 'claim', claim: Number(number), code: String(link) };
    return { kind: letter === 's' ? 'share' : 'venue', link: Number(number) };
  }

  /**
   * Returns a mark that tells the addresses in one Tournament apart, and is too short to give one
   * away.
   */
  markOf(tournamentId: string, address: string): string {
    return this.#sign(tournamentId, `address ${address}`).slice(0, MARK_LENGTH);
  }

  /** Returns a signature in letters that can be read off a wall. It has at most 15 of them. */
  readable(tournamentId: string, purpose: string, length: number): string {
    let rest = BigInt(
      `0x${Buffer.from(this.#sign(tournamentId, purpose), 'base64url').toString('hex')}`,
    );
    const base = BigInt(READABLE.length);
    return Array.from({ length }, () => READABLE[Number((rest /= base) % base)]).join('');
  }

  /** Replacing the venue screen's link changes the code, as whoever has that link can read it. */
  checkInCode(tournamentId: string, venueLink: number): string {
    return this.readable(tournamentId, `check-in ${venueLink}`, CHECK_IN_CODE_LENGTH);
  }

  #signed(tournamentId: string, spelling: string): string {
    return `${spelling}_${this.#sign(tournamentId, spelling)}`;
  }

  #sign(tournamentId: string, spelling: string): string {
    return signature(this.#secret, `${tournamentId} ${spelling}`).slice(0, SIGNATURE_LENGTH);
  }
}
