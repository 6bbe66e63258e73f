import { checkRecord, type RulesetOption } from '../check-record.ts';
import { listedIn, type ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { knockoutOf, type Slot } from './knockout.ts';
import { isKnown } from './seeding.ts';

export interface BracketSeat {
  id: ParticipantId;
  /** From 1. */
  seed: number;
}

export interface BracketSlot {
  /** Null for somebody still to be decided. One Seat for a Bye; none after forfeits all round. */
  seats: (BracketSeat | null)[];
  /** Once its Round is in the record. */
  table?: number;
  bye?: boolean;
  winner?: ParticipantId;
}

export interface Bracket {
  rounds: { slots: BracketSlot[] }[];
}

export interface CutMismatch {
  /** From 1, within the cut. */
  round: number;
  participants: ParticipantId[];
}

function drawSlot({ seats, table, advancing }: Slot, ids: ParticipantId[]): BracketSlot {
  const entrants = seats.filter((seat) => seat !== null);
  const slot: BracketSlot = {
    seats: entrants.map((seat) =>
      isKnown(seat) ? { id: ids[seat.best]!, seed: seat.best + 1 } : null,
    ),
  };
  if (table !== undefined) slot.table = table;
  if (entrants.length === 1) slot.bye = true;
  if (advancing && isKnown(advancing)) slot.winner = ids[advancing.best]!;
  return slot;
}

/** Every Round of the cut or elimination, also those to come, with its slots in bracket order. */
export function bracket(record: TournamentRecord, options?: RulesetOption): Bracket | undefined {
  checkRecord(record, options);
  const knockout = knockoutOf(record);
  if (!knockout) return undefined;
  const { stages, ids } = knockout;
  return { rounds: stages.map((stage) => ({ slots: stage.map((slot) => drawSlot(slot, ids)) })) };
}

/** The last one left in the cut or elimination. A final that everybody forfeits leaves none. */
export function champion(
  record: TournamentRecord,
  options?: RulesetOption,
): ParticipantId | undefined {
  checkRecord(record, options);
  return knockoutOf(record)?.champion;
}

/** The Rounds of the cut or elimination in which somebody plays who did not win the one before. */
export function cutMismatches(record: TournamentRecord, options?: RulesetOption): CutMismatch[] {
  const rounds = bracket(record, options)?.rounds;
  if (!rounds) return [];
  return (record.cut ?? record).rounds.slice(1).flatMap((round, before) => {
    const winners = new Set(rounds[before]!.slots.map(({ winner }) => winner));
    const participants = listedIn(round).filter((id) => !winners.has(id));
    return participants.length > 0 ? [{ round: before + 2, participants }] : [];
  });
}
