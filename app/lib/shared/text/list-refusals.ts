import { m } from '$lib/paraglide/messages.js';

export const listWordings = {
  'lists-are-due': m.refusal_lists_are_due,
  'phase-has-decks': m.refusal_phase_has_decks,
  'open-lists-changed': m.refusal_open_lists_changed,
  'not-yours-to-open': m.refusal_not_yours_to_open,
  'judge-plays': m.refusal_judge_plays,
  'no-table-to-check': m.refusal_no_table_to_check,
  'table-is-being-checked': m.refusal_table_is_being_checked,
  'deck-check-is-closed': m.refusal_deck_check_is_closed,
  'deck-check-not-started': m.refusal_deck_check_not_started,
  'too-many-deck-checks': m.refusal_too_many_deck_checks,
};
