// What a Day 2 or a Top cut means for one player of a hall, without a search of the field.
import { outcome, rulesets, waysTo, type ParticipantId } from '../../../engine/index.ts';
import type { OpeningView, TournamentView } from '../../protocol/view.ts';
import type { Place, PlayerView } from '../../protocol/views.ts';
import { isSwissUntil, nextGate } from '../view/gates.ts';
import { lengthOf, roundsBefore } from '../view/lengths.ts';
import { byId, isAmong } from '../view/lookups.ts';
import { memoize } from '../view/memoize.ts';
import { currentPhase, phaseAt } from '../view/plan.ts';
import { runningRound } from '../view/progress.ts';

function missedBy({ openings }: TournamentView, id: ParticipantId): number | undefined {
  const phase = openings.findIndex(({ entrants }) => entrants && !isAmong(entrants, id));
  return phase < 0 ? undefined : phase;
}

const nextGateIn = memoize(nextGate);

export const gateFor = (view: TournamentView, id: ParticipantId): number | null =>
  missedBy(view, id) ?? nextGateIn(view) ?? null;

/** The goal is the points that lead into the next Phase, and the Rounds left to win them in. */
export const goalIn = memoize((view: TournamentView) => {
  const gate = nextGate(view);
  const entry = gate === undefined ? undefined : phaseAt(view, gate).entry;
  const { outlook, mode } = view.settings;
  if (!entry || !('points' in entry) || !outlook || mode !== 'live' || view.status !== 'swiss')
    return undefined;
  if (!isSwissUntil(view, gate!)) return undefined;
  const length = lengthOf(view, currentPhase(view));
  return { points: entry.points, later: roundsBefore(view, gate!) - view.rounds.length, length };
});

const smallFlightsIn = memoize(({ pools = [], poolRounds = [] }: OpeningView) => {
  const rounds = new Map<ParticipantId, number>();
  poolRounds.forEach((own, pool) => own && pools[pool]?.forEach((id) => rounds.set(id, own)));
  return rounds;
});

/** Counts the Rounds to come that a player misses, because their small flight ends sooner. */
function roundsMissed(view: TournamentView, id: ParticipantId, length: number): number {
  const opening = view.openings.at(-1)!;
  const own = smallFlightsIn(opening).get(id) ?? length;
  return Math.max(0, length - Math.max(own, view.rounds.length - opening.after));
}

/** `settled` is the player's points after the latest ended Round, and `latest` their last Place. */
export function needsOf(
  view: TournamentView,
  id: ParticipantId,
  settled: number,
  latest: Place,
): PlayerView['needs'] {
  const goal = goalIn(view);
  if (!goal || byId(view.participants).get(id)?.dropped || missedBy(view, id) !== undefined)
    return null;
  const now = runningRound(view) ? latest : null;
  const got = typeof now === 'object' ? now && outcome(now)?.[now.seats.indexOf(id)] : now;
  const rounds = goal.later - roundsMissed(view, id, goal.length) + (now && !got ? 1 : 0);
  if (goal.later === 0 && !runningRound(view)) return null;
  const scoring = rulesets[view.settings.ruleset].scoring(view.settings.tableSize);
  const has = settled + (got ? scoring[got] : 0);
  return { has, ...waysTo(scoring, goal.points - has, rounds) };
}
