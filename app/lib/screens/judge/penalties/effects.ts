// What a penalty, or its withdrawal, will do, in words for the Judge who is about to send it.
import type { ParticipantId } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import type { Penalty, PenaltyKind } from '$protocol/judging.ts';
import type { TournamentView } from '$protocol/view.ts';
import { isLoss, matchToLose, roundLostIn } from '$view/losses.ts';
import { isOver, roundInPlay } from '$view/progress.ts';

const fixed: Partial<Record<PenaltyKind, () => string>> = {
  'double-prize': () => m.penalty_effect_prizes({ count: 2 }),
  'quadruple-prize': () => m.penalty_effect_prizes({ count: 4 }),
  disqualification: m.floor_disqualify_hint,
};

export function effectText(
  view: TournamentView,
  participant: ParticipantId,
  kind: PenaltyKind,
  nextMatch: boolean,
): string {
  if (!isLoss(kind)) return (fixed[kind] ?? m.penalty_effect_none)();
  if (isOver(view)) return m.penalty_effect_none();
  const match = nextMatch ? undefined : matchToLose(view, participant, kind);
  const isGame = kind === 'game-loss';
  if (!match) return isGame ? m.penalty_effect_next_game() : m.penalty_effect_next_match();
  if (match.seats.length > 2) return m.penalty_effect_pod(match);
  return isGame ? m.penalty_effect_game(match) : m.penalty_effect_match(match);
}

/** Returns the Round whose Result a loss has gone into, where that does not change by itself. */
function settledIn(view: TournamentView, penalty: Penalty): number | undefined {
  const round = roundLostIn(view, penalty);
  const played = round === undefined ? undefined : view.rounds[round - 1];
  const match = played?.matches.find(({ seats }) => seats.includes(penalty.participant));
  const reopens = played === roundInPlay(view) && match?.status === 'final' && match.by;
  return match?.wins && !reopens ? round : undefined;
}

export function withdrawalText(view: TournamentView, penalty: Penalty): string {
  if (penalty.penalty === 'disqualification') return m.penalty_withdraw_disqualification();
  const round = settledIn(view, penalty);
  if (round) return m.penalty_result_stays({ round });
  return isLoss(penalty.penalty) ? m.penalty_withdraw_loss() : '';
}

const advice = new Map<string, () => string>([
  ['Missed Trigger', m.penalty_advice_trigger],
  ['Slow Play', m.penalty_advice_slow_play],
  ['Tardiness', m.penalty_advice_tardiness],
]);

/** Magic's policy has more to say about a few infractions than their default penalty. */
export const adviceOn = (view: TournamentView, infraction: string): string | undefined =>
  view.settings.game === 'magic' ? advice.get(infraction)?.() : undefined;
