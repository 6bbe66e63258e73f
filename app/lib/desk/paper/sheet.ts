// A Round as far as it has been typed in from paper.
import { isFinished, listedIn, pairNextRound, type ParticipantId, type Result } from '$engine';
import type { Desk } from '$protocol/answers.ts';
import type { CommandOf } from '$protocol/commands.ts';
import { isDrawn, recordOf } from '$protocol/progress.ts';
import type { Stage, TournamentView } from '$protocol/view.ts';

export interface Sheet {
  /** In the order typed. A Bye has no Result. */
  rows: { seats: ParticipantId[]; result?: Result }[];
  /** At the table that is being typed. */
  seats: ParticipantId[];
}

export const blankSheet = (): Sheet => ({ rows: [], seats: [] });

export const roundOn = ({ rows }: Sheet): Omit<CommandOf<'enterRound'>, 'type'> => ({
  matches: rows.flatMap(({ seats, result }) => (result ? { seats, ...result } : [])),
  byes: rows.flatMap(({ seats, result }) => (result ? [] : seats)),
});

export const placedOn = (sheet: Sheet): ParticipantId[] =>
  [...sheet.rows, sheet].flatMap(({ seats }) => seats);

/** Swiss takes anybody; a bracket or a schedule takes exactly those who are due. */
export function dueIn(view: TournamentView, desk: Desk, stage: Stage): ParticipantId[] | undefined {
  if (isDrawn(view.settings, stage)) return undefined;
  const record = recordOf(view);
  if (stage === 'cut' && !record.cut) return desk.cutSeeds ?? [];
  return isFinished(record) ? [] : listedIn(pairNextRound(record));
}

/** Without the tables of anybody who has left the list since they were typed. */
export const restrictedTo = (sheet: Sheet, isIn: (id: ParticipantId) => boolean): Sheet => ({
  rows: sheet.rows.filter(({ seats }) => seats.every(isIn)),
  seats: sheet.seats.filter(isIn),
});

/** The earlier Swiss Rounds in which two of these met. */
export const roundsMet = (view: TournamentView, seats: ParticipantId[]): number[] =>
  view.rounds.flatMap(({ matches }, index) =>
    matches.some((match) => match.seats.filter((id) => seats.includes(id)).length > 1)
      ? [index + 1]
      : [],
  );
