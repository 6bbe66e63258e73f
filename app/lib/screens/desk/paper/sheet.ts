// A Sheet is a Round as far as it has been typed in from paper.
import { shareRematches, type ParticipantId, type Result } from '$engine';
import type { CommandOf } from '$tournament/commands.ts';
import type { RoundView, TournamentView } from '$protocol/view.ts';
import { phaseAt } from '$view/plan.ts';

export interface Sheet {
  /** The rows are in the order typed. A Bye has no Result. */
  rows: { seats: ParticipantId[]; result?: Result }[];
  /** These players are at the table that is being typed. */
  seats: ParticipantId[];
}

export const blankSheet = (): Sheet => ({ rows: [], seats: [] });

export const roundOn = ({ rows }: Sheet): Omit<CommandOf<'enterRound'>, 'type'> => ({
  matches: rows.flatMap(({ seats, result }) => (result ? { seats, ...result } : [])),
  byes: rows.flatMap(({ seats, result }) => (result ? [] : seats)),
});

export const placedOn = (sheet: Sheet): ParticipantId[] =>
  [...sheet.rows, sheet].flatMap(({ seats }) => seats);

/** Removes the tables of anybody who has left the list since they were typed. */
export const restrictedTo = (sheet: Sheet, isIn: (id: ParticipantId) => boolean): Sheet => ({
  rows: sheet.rows.filter(({ seats }) => seats.every(isIn)),
  seats: sheet.seats.filter(isIn),
});

/** Returns the same text for a table in whichever order its players were typed. */
const gistOf = (seats: ParticipantId[], result?: Partial<Result>): string =>
  seats
    .map((id, seat) => `${id} ${result?.wins?.[seat]} ${result?.scores?.[seat] ?? 0}`)
    .sort()
    .join();

/** Returns the rows whose players do not have that Result, or that Bye, in the Round. */
export function rowsMissingFrom({ matches, byes }: RoundView, { rows }: Sheet): Sheet['rows'] {
  const saved = new Set([
    ...matches.map((match) => gistOf(match.seats, match)),
    ...byes.map((id) => gistOf([id])),
  ]);
  return rows.filter(({ seats, result }) => !saved.has(gistOf(seats, result)));
}

/** Returns the earlier Rounds that make a table of this Phase a rematch. */
export function roundsMet(view: TournamentView, phase: number, seats: ParticipantId[]): number[] {
  const now = phaseAt(view, phase);
  const hasMeeting = ({ matches }: RoundView): boolean =>
    matches.some((match) => match.seats.filter((id) => seats.includes(id)).length > 1);
  return view.rounds.flatMap((round, index) =>
    shareRematches(phaseAt(view, round.phase), now) && hasMeeting(round) ? [index + 1] : [],
  );
}
