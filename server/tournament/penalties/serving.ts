// Keeps each Match in line with the losses that it takes, whichever command has seated its players.
import type { ParticipantId, Result } from '../../../engine/index.ts';
import type { Penalty } from '../../protocol/judging.ts';
import type { MatchView, TournamentView } from '../../protocol/view.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { gameLossesAt, isLoss, lossesDueIn } from '../view/losses.ts';
import { hasOwnResult } from '../view/matches.ts';
import { haveSameItems, memoize } from '../view/memoize.ts';
import { roundInPlay } from '../view/progress.ts';
import { walkover } from '../view/scores.ts';

const lossesAmong = memoize((penalties: Penalty[]) =>
  penalties.filter(({ penalty }) => isLoss(penalty)),
);

/**
 * Returns the Result that a Match Loss gives, unless the Match has it already. Both players have
 * lost if both have a Match Loss, or one has and the other has left a bracket.
 */
function walkoverBy(match: MatchView, due: Penalty[], bestOf: number): Result | undefined {
  const { seats, wins, forfeits = [] } = match;
  const losers = due.flatMap((one) => (one.penalty === 'match-loss' ? one.participant : []));
  if (losers.length === 0 || seats.length > 2 || hasOwnResult(match)) return undefined;
  const all = seats.filter((id) => losers.includes(id) || forfeits.includes(id));
  const result = walkover(seats, all, bestOf);
  return all.length === forfeits.length && haveSameItems(result.wins, wins) ? undefined : result;
}

function servedIn(view: TournamentView, losses: Penalty[], round: number): TournamentEvent[] {
  const { matches, bestOf } = view.rounds[round - 1]!;
  const isRunning = view.rounds[round - 1] === roundInPlay(view);
  const dueTo = new Map<ParticipantId, Penalty[]>();
  for (const loss of lossesDueIn(view, losses, round))
    dueTo.set(loss.participant, [...(dueTo.get(loss.participant) ?? []), loss]);

  const events: TournamentEvent[] = [];
  for (const match of matches) {
    const { table, seats } = match;
    if (!match.gameLosses && !(dueTo.size > 0 && seats.some((id) => dueTo.has(id)))) continue;
    const due = seats.flatMap((id) => dueTo.get(id) ?? []);
    const gameLosses = gameLossesAt(match, due, { round, bestOf });
    if (String(gameLosses) !== String(match.gameLosses ?? []))
      events.push({ type: 'gameLossesSet', round, table, seats, gameLosses });
    const result = isRunning && walkoverBy(match, due, bestOf);
    if (!result) continue;
    const report = { ...result, status: 'final' as const, by: result.forfeits![0] };
    events.push({ type: 'matchForfeited', round, table, seats, report });
  }
  return events;
}

/** Only a change to a loss itself can concern a Round before the latest. */
export function serveLosses(
  { view, penalties, counters }: Tournament,
  _: string,
  before?: Tournament,
): TournamentEvent[] {
  if (counters.penalty === 0) return [];
  const losses = lossesAmong(penalties);
  const isSame = haveSameItems(losses, before && lossesAmong(before.penalties));
  if (isSame && view.rounds === before?.view.rounds && view.status === before.view.status)
    return [];
  const numbers = view.rounds.map((_, i) => i + 1);
  return (isSame ? numbers.slice(-1) : numbers).flatMap((round) => servedIn(view, losses, round));
}
