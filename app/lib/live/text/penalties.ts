import { m } from '$lib/paraglide/messages.js';
import type { PenaltyKind } from '$protocol/judging.ts';

export const penaltyLabels: Record<PenaltyKind, () => string> = {
  caution: m.penalty_caution,
  warning: m.penalty_warning,
  'double-prize': m.penalty_double_prize,
  'quadruple-prize': m.penalty_quadruple_prize,
  'game-loss': m.penalty_game_loss,
  'match-loss': m.penalty_match_loss,
  disqualification: m.penalty_disqualification,
};

/** These are keyed by the names, categories and grades in `$view/infractions.ts`. */
const words = new Map<string, () => string>(
  Object.entries({
    Minor: m.infraction_minor,
    Major: m.infraction_major,
    Strict: m.infraction_strict,
    Severe: m.infraction_severe,
    'Game Play Error': m.infraction_game_play,
    'Tournament Error': m.infraction_tournament,
    'Unsporting Conduct': m.infraction_unsporting,
    'Game Rule Violation': m.infraction_game_rule,
    'Failure to Maintain Game State': m.infraction_game_state,
    'Missed Trigger': m.infraction_missed_trigger,
    'Looking at Extra Cards': m.infraction_looking,
    'Hidden Card Error': m.infraction_hidden_card,
    'Mulligan Procedure Error': m.infraction_mulligan,
    Tardiness: m.infraction_tardiness,
    'Slow Play': m.infraction_slow_play,
    'Decklist Problem': m.infraction_decklist,
    'Deck Problem': m.infraction_deck_problem,
    'Marked Cards': m.infraction_marked_cards,
    'Insufficient Shuffling': m.infraction_shuffling,
    'Communication Policy Violation': m.infraction_communication,
    'Limited Procedure Violation': m.infraction_limited,
    'Outside Assistance': m.infraction_assistance,
    'Improperly Determining a Winner': m.infraction_winner,
    'Bribery and Wagering': m.infraction_bribery,
    'Aggressive Behavior': m.infraction_aggression,
    'Theft of Tournament Material': m.infraction_theft,
    Stalling: m.infraction_stalling,
    Cheating: m.infraction_cheating,
    'Gameplay Error': m.infraction_gameplay,
    'Procedural Error': m.infraction_procedural,
    'Deck Legality': m.infraction_legality,
    'Pace of Play': m.infraction_pace,
    'Deck Error': m.infraction_deck_error,
    'Drawing Extra Cards': m.infraction_drawing,
  }),
);

/** A policy's infraction is put into the reader's language, and a Judge's own words stay. */
export const infractionText = (infraction: string): string =>
  infraction
    .split(' – ')
    .map((part) => words.get(part)?.() ?? part)
    .join(' – ');
