// A Round as far as it has been typed in from paper.
import { cutSeeds, pairNextRound, type ParticipantId, type Result } from '$engine';
import { listedIn, recordOf } from '$protocol/progress.ts';
import type { Stage, TournamentView } from '$protocol/view.ts';

export interface Sheet {
  matches: ({ seats: ParticipantId[] } & Result)[];
  byes: ParticipantId[];
  /** At the table that is being typed. */
  seats: ParticipantId[];
}

export const blankSheet = (): Sheet => ({ matches: [], byes: [], seats: [] });

export const placedOn = (sheet: Sheet): ParticipantId[] => [...listedIn(sheet), ...sheet.seats];

/** Swiss takes anybody; a bracket or a schedule takes exactly those who are due. */
export function dueIn(view: TournamentView, stage: Stage): ParticipantId[] | undefined {
  if (stage === 'swiss' && view.settings.system === 'swiss') return undefined;
  const record = recordOf(view);
  if (stage === 'cut' && !record.cut) return cutSeeds(record, view.settings.cutSize);
  return listedIn(pairNextRound(record));
}

/** Without the tables of anybody who has left the list since they were typed. */
export const restrictedTo = (sheet: Sheet, isIn: (id: ParticipantId) => boolean): Sheet => ({
  matches: sheet.matches.filter(({ seats }) => seats.every(isIn)),
  byes: sheet.byes.filter(isIn),
  seats: sheet.seats.filter(isIn),
});

/** The earlier Swiss Rounds in which two of these met. */
export const roundsMet = (view: TournamentView, seats: ParticipantId[]): number[] =>
  view.rounds.flatMap(({ matches }, index) =>
    matches.some((match) => match.seats.filter((id) => seats.includes(id)).length > 1)
      ? [index + 1]
      : [],
  );
