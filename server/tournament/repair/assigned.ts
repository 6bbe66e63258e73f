import { listedIn } from '../../../engine/index.ts';
import type { TournamentEvent } from '../events.ts';
import { prospectsIn } from '../roster/expected.ts';
import type { Tournament } from '../state.ts';
import { systemAt } from '../view/plan.ts';
import { runningRound } from '../view/progress.ts';
import { beforeLatestRound } from './due.ts';

/** A Bye or a loss given in advance also reaches somebody who was away when the Round started. */
export function giveAssigned(tournament: Tournament, _seed: string, before?: Tournament): TournamentEvent[] {
  const { view, details } = tournament;
  const round = runningRound(view);
  const isSameList = view.participants === before?.view.participants && details === before.details;
  if (!round || isSameList || !systemAt(view, round.phase).allows.latecomers) return [];
  const number = view.rounds.length;
  if (!Object.values(details).some(({ assigned }) => assigned?.[number])) return [];
  const listed = new Set(listedIn(round));
  const prospects = prospectsIn(beforeLatestRound(tournament));
  return (['bye', 'loss'] as const).flatMap((outcome) =>
    prospects[outcome]
      .filter((id) => !listed.has(id))
      .map((participant) => ({ type: 'outcomeAssigned', participant, round: number, outcome })),
  );
}
