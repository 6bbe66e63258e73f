import { outcome, type ParticipantId } from '$engine';
import type { TournamentView } from '$protocol/view.ts';
import { roundsIn } from '$view/progress.ts';

export interface Pod {
  pod: number;
  drafters: ParticipantId[];
}

/** A pod that everybody has left keeps its number, so that the others keep theirs. */
export const numbered = (pools: ParticipantId[][] = []): Pod[] =>
  pools.flatMap((drafters, index) => (drafters.length > 0 ? { pod: index + 1, drafters } : []));

/** Returns text such as "2–1–0" for each player's Rounds of one Phase, as prizes go by the pod. */
export function recordsIn(view: TournamentView, phase: number): Map<ParticipantId, string> {
  const tallies = new Map<ParticipantId, Record<'win' | 'loss' | 'draw', number>>();
  function count(id: ParticipantId, kind: 'win' | 'loss' | 'draw'): void {
    if (!tallies.has(id)) tallies.set(id, { win: 0, loss: 0, draw: 0 });
    tallies.get(id)![kind]++;
  }
  for (const { matches, byes, losses = [] } of roundsIn(view, phase)) {
    for (const match of matches) outcome(match)?.forEach((kind, i) => count(match.seats[i]!, kind));
    for (const id of byes) count(id, 'win');
    for (const id of losses) count(id, 'loss');
  }
  return new Map([...tallies].map(([id, { win, loss, draw }]) => [id, `${win}–${loss}–${draw}`]));
}
