import type { ParticipantId } from '../play.ts';
import type { Scoresheets } from './ruleset.ts';
import type { MeanTerm, Workings } from './working.ts';

export const idOf = ({ record }: Scoresheets, p: number): ParticipantId =>
  record.participants[p]!.id;

/** Returns the first `count` opponents, one per meeting. */
export function opponentsOf(
  { opponents, opponentStride, opponentCounts }: Scoresheets,
  p: number,
  count = opponentCounts[p]!,
): number[] {
  return Array.from({ length: count }, (_, i) => opponents[p * opponentStride + i]!);
}

export function opponentTerms(
  sheets: Scoresheets,
  opponents: number[],
  figures: ArrayLike<number>,
  workings?: Workings,
): MeanTerm[] {
  return opponents.map((o) => ({
    source: 'opponent',
    id: idOf(sheets, o),
    value: figures[o]!,
    ...(workings?.[o] && { working: workings[o] }),
  }));
}

export function phantomTerms(
  source: Exclude<MeanTerm['source'], 'opponent'>,
  count: number,
  value: number,
): MeanTerm[] {
  return Array.from({ length: count }, () => ({ source, value }));
}
