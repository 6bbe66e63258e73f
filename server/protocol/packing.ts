// The field's two long lists travel as text. As schema objects, nine Rounds of 2,000 players would
// be several times the bytes.
import { REPORT_STATUSES, type MatchView, type ParticipantView } from './view.ts';

const RADIX = 36;
const STATUSES = REPORT_STATUSES.length;

const digits = (value: number | string): string => Number(value).toString(RADIX);
const valueOf = (text: string): number => parseInt(text, RADIX);

/**
 * The text is empty while the Match is unreported. The usual report is a digit for each Seat's
 * Games, and one more for its status and the reporter's Seat, as in "214". Any other is JSON.
 */
function packReport(match: MatchView): string {
  const { id, table, seats, wins, status, by, ...rare } = match;
  const isRare = Object.values(rare).some((value) => value !== undefined);
  if (isRare || wins?.some((won) => won >= RADIX))
    return JSON.stringify({ wins, status, by, ...rare }).replaceAll(' ', '\\u0020');
  if (!wins || !status) return '';
  const state = REPORT_STATUSES.indexOf(status) + STATUSES * (seats.indexOf(by ?? '') + 1);
  return [...wins, state].map(digits).join('');
}

function withReport(id: number, table: number, seats: string[], packed: string): MatchView {
  if (!packed) return { id, table, seats };
  if (packed.startsWith('{')) return { id, table, seats, ...JSON.parse(packed) };
  const wins = packed.split('').map(valueOf);
  const state = wins.pop() ?? 0;
  const by = seats[Math.floor(state / STATUSES) - 1];
  const status = REPORT_STATUSES[state % STATUSES];
  return by ? { id, table, seats, wins, status, by } : { id, table, seats, wins, status };
}

/** Gives "id/table/seat.seat:report". The id and table go without saying if they count on. */
export function packMatch(match: MatchView, previous?: MatchView): string {
  const { id, table, seats } = match;
  const countsOn = previous?.id === id - 1 && previous.table === table - 1;
  const place = countsOn ? '' : `${digits(id)}/${digits(table)}/`;
  return `${place}${seats.map(digits).join('.')}:${packReport(match)}`;
}

export function unpackMatch(text: string, previous?: MatchView): MatchView {
  const colon = text.indexOf(':');
  const head = text.slice(0, colon).split('/');
  const seats = head.pop()!.split('.');
  const [id, table] = head.length > 0 ? head.map(valueOf) : [previous!.id + 1, previous!.table + 1];
  const ids = seats.map((seat) => String(valueOf(seat)));
  return withReport(id!, table!, ids, text.slice(colon + 1));
}

export const packMatches = (matches: MatchView[]): string =>
  matches.map((match, i) => packMatch(match, matches[i - 1])).join(' ');

export function unpackMatches(packed: string): MatchView[] {
  let previous: MatchView | undefined;
  return packed ? packed.split(' ').map((text) => (previous = unpackMatch(text, previous))) : [];
}

/** Packs how a Match differs from its packed self: its report, or all of it once it has moved. */
export function packChange(match: MatchView, packed: MatchView | undefined): string {
  const { id, table, seats } = match;
  const hasStayed = packed?.id === id && packed.table === table && `${packed.seats}` === `${seats}`;
  return hasStayed ? packReport(match) : `@${packMatch(match)}`;
}

export const withChange = (packed: MatchView | undefined, change: string): MatchView =>
  change.startsWith('@')
    ? unpackMatch(change.slice(1))
    : withReport(packed!.id, packed!.table, packed!.seats, change);

/** A Participant is their name alone, if they have nothing else and their id counts on. */
export const packList = (participants: ParticipantView[]): string =>
  JSON.stringify(
    participants.map(({ id, name, ...rest }, i) => {
      const countsOn = Number(id) === Number(participants[i - 1]?.id ?? 0) + 1;
      const isPlain = countsOn && Object.values(rest).every((value) => value === undefined);
      return isPlain ? name : { id: countsOn ? undefined : id, name, ...rest };
    }),
  );

export function unpackList(packed: string): ParticipantView[] {
  let id = '0';
  return (JSON.parse(packed) as (string | ParticipantView)[]).map((entry) => {
    const listed = typeof entry === 'string' ? { name: entry } : entry;
    id = 'id' in listed ? listed.id : String(Number(id) + 1);
    return { id, ...listed };
  });
}
