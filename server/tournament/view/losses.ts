// The Match that a Game Loss or a Match Loss takes follows from the penalties and the Rounds
// alone, so a repair or a take-back moves a loss along with its player.
import type { ParticipantId } from '../../../engine/index.ts';
import type { Penalty, PenaltyKind } from '../../protocol/judging.ts';
import type { MatchView, TournamentView } from '../../protocol/view.ts';
import { hasOwnResult, isAutomaticForfeit } from './matches.ts';
import { memoize } from './memoize.ts';
import { runningMatchOf } from './progress.ts';
import { winsNeeded } from './scores.ts';

/** No game is played in this time, so two Game Losses within it are taken to be given at once. */
const AT_ONCE_MS = 2 * 60_000;

export const isLoss = (kind: PenaltyKind): boolean => kind === 'game-loss' || kind === 'match-loss';

const seatedIn = memoize((matches: MatchView[]) => new Set(matches.flatMap(({ seats }) => seats)));

/** Returns the losses that a Match in this Round takes, because no earlier Match has. */
export const lossesDueIn = (
  { rounds }: TournamentView,
  penalties: Penalty[],
  round: number,
): Penalty[] =>
  penalties.filter(
    ({ participant, fromRound = Infinity }) =>
      fromRound <= round &&
      !rounds
        .slice(fromRound - 1, round - 1)
        .some(({ matches }) => seatedIn(matches).has(participant)),
  );

/** Tells whether a Match of this Round was forfeited by Match Losses that still stand. */
export const isLostByPenalty = (
  { view, penalties }: { view: TournamentView; penalties: Penalty[] },
  match: MatchView,
  round: number,
): boolean =>
  isAutomaticForfeit(match) &&
  (match.forfeits ?? []).every((id) => {
    const own = penalties.filter((one) => one.participant === id && one.penalty === 'match-loss');
    return lossesDueIn(view, own, round).length > 0;
  });

/** Returns the Round whose Match the loss has taken. It is undefined while the loss waits. */
export function roundLostIn(
  { rounds }: TournamentView,
  { participant, fromRound = Infinity }: Penalty,
): number | undefined {
  const index = rounds.findIndex(
    ({ matches }, i) => i + 1 >= fromRound && seatedIn(matches).has(participant),
  );
  return index < 0 ? undefined : index + 1;
}

const gameOf = ({ game = 0, fromRound }: Penalty, round: number): number =>
  fromRound === round ? game : 0;

/**
 * Returns who has lost a game of this Match by a penalty, once for each game. Of Game Losses given
 * at once, one player's count as one, and one for each player leaves the score alone. A pod is a
 * single game, so there a Match Loss is the same.
 */
export function gameLossesAt(
  { seats }: MatchView,
  due: Penalty[],
  { round, bestOf }: { round: number; bestOf: number },
): ParticipantId[] {
  const own = due.filter(({ participant }) => seats.includes(participant));
  if (seats.length > 2) return seats.filter((id) => own.some((one) => one.participant === id));
  const losses = own.filter(({ penalty }) => penalty === 'game-loss');
  const games = [...new Set(losses.map((one) => gameOf(one, round)))].sort((a, b) => a - b);
  const lost: ParticipantId[] = [];
  for (const game of games) {
    const losers = seats.filter((id) =>
      losses.some((one) => one.participant === id && gameOf(one, round) === game),
    );
    if (losers.length === 1 && !isDecided(lost, bestOf)) lost.push(...losers);
  }
  return lost;
}

const isDecided = (lost: ParticipantId[], bestOf: number): boolean =>
  lost.some((id) => lost.filter((one) => one === id).length >= winsNeeded(bestOf));

/** Returns the running Match that a loss given now would take. Without one, it waits for the next. */
export function matchToLose(
  view: TournamentView,
  participant: ParticipantId,
  kind: PenaltyKind,
): MatchView | undefined {
  const match = runningMatchOf(view, participant);
  if (!match?.wins) return match;
  // Both players may earn a Match Loss together, as by rolling a die for the win.
  const joinsForfeit = !hasOwnResult(match) && !match.forfeits?.includes(participant);
  return kind === 'match-loss' && joinsForfeit ? match : undefined;
}

/** Returns the latest Game Loss at a running one-on-one Match, which another may be given with. */
export function lastGameLossAt(
  view: TournamentView,
  penalties: Penalty[],
  { seats }: MatchView,
  now: number,
): { game: number; isJustNow: boolean } | undefined {
  if (seats.length > 2) return undefined;
  const round = view.rounds.length;
  const own = penalties.filter(
    ({ participant, penalty }) => penalty === 'game-loss' && seats.includes(participant),
  );
  const last = lossesDueIn(view, own, round).at(-1);
  return last && { game: gameOf(last, round), isJustNow: now - last.at <= AT_ONCE_MS };
}
