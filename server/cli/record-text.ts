import {
  rulesets,
  type Pairing,
  type PairingNote,
  type Standing,
  type TournamentRecord,
} from '../../engine/index.ts';
import { notationOf } from '../tournament/view/tiebreakers.ts';

/** An id is the user's text, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');

/** The last cell is left as it is, so that names in any script keep the columns straight. */
function columns(rows: string[][]): string {
  const widths = rows[0]!.map((_, i) =>
    rows.reduce((widest, row) => Math.max(widest, row[i]!.length), 0),
  );
  return rows
    .map((row) =>
      printable(
        row.map((cell, i) => (i < row.length - 1 ? cell.padStart(widths[i]!) : cell)).join('  '),
      ),
    )
    .join('\n');
}

function figureText(name: string, value: number): string {
  const { decimals } = notationOf(name);
  if (decimals === undefined) return `${(100 * value).toFixed(2)}%`;
  return value.toFixed(Number.isInteger(value) ? decimals : 2);
}

export function standingsText(record: TournamentRecord, rows: Standing[]): string {
  const names = rulesets[record.ruleset].tiebreakers;
  const dropped = new Set(record.participants.filter((p) => p.dropped).map(({ id }) => id));
  const open = record.rounds.flatMap(({ matches }) => matches).filter(({ wins }) => !wins).length;
  const table = columns([
    ['Rank', 'Points', 'W-L-D', ...names, 'Participant'],
    ...rows.map(({ id, rank, points, wins, losses, draws, tiebreakers }) => [
      String(rank),
      String(points),
      `${wins}-${losses}-${draws}`,
      ...names.map((name) => figureText(name, tiebreakers[name]!)),
      dropped.has(id) ? `${id} (dropped)` : id,
    ]),
  ]);
  return open === 0 ? table : `${table}\n\nMatches with no Result, not counted: ${open}`;
}

function noteText(note: PairingNote): string {
  const [first] = note.participants;
  const all = note.participants.join(' and ');
  switch (note.kind) {
    case 'bye':
      return `${first} has a Bye at rank ${note.rank}.`;
    case 'second-bye':
      return `${first} has a Bye again, after ${note.byes} so far.`;
    case 'rematch':
      return `${all} met before, in Round ${note.rounds.join(' and ')}.`;
    case 'pair-down':
      return `${first} is paired down${note.again ? ' again' : ''} (${note.points.join(', ')} points).`;
    case 'smaller-table':
      return `a smaller table${note.again.length > 0 ? `, again for ${note.again.join(' and ')}` : ''}.`;
    case 'same-group':
      return `${all} are both of ${note.group}.`;
    case 'first-again':
      return `${first} plays first ${note.times} times running.`;
    case 'left-out':
      return `${all} joined after the start, too late for a place.`;
  }
}

export function pairingText(record: TournamentRecord, { matches, byes, notes }: Pairing): string {
  const title = `${record.cut ? 'Cut Round' : 'Round'} ${(record.cut ?? record).rounds.length + 1}`;
  const table = columns([
    ['Table', 'Seats'],
    ...matches.map(({ seats }, index) => [String(index + 1), seats.join(' vs ')]),
    ...byes.map((id) => ['Bye', id]),
  ]);
  const reasons = notes.map((note) =>
    printable(`${note.table ? `Table ${note.table}: ` : ''}${noteText(note)}`),
  );
  return [title, table, reasons.join('\n')].filter(Boolean).join('\n\n');
}
