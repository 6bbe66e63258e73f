import { roundsWithoutRematch, rulesets, type PairingNote } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatList } from '$lib/shared/text/format.ts';
import { namesOf } from '$lib/live/text/names.ts';
import { runningRound } from '$view/progress.ts';
import type { TournamentView } from '$protocol/view.ts';
import { isElimination } from '$view/plan.ts';
import { whoPlays } from '$view/who-plays.ts';

/** A small field of pods soon has rematches at every table, and then they are only a remark. */
export function isWarning(note: PairingNote, view: TournamentView): boolean {
  if (note.kind !== 'rematch') return note.kind === 'second-bye' || isMismatch(note, view);
  const { settings, rounds, participants } = view;
  const { tableSize } = settings;
  return tableSize === 2 || rounds.length < roundsWithoutRematch(participants.length, tableSize);
}

/** Tells whether the Round that is being paired or repaired belongs to a bracket. */
function isInBracket(view: TournamentView): boolean {
  const phase = runningRound(view)?.phase ?? whoPlays(view).phase;
  return phase !== null && isElimination(view, phase);
}

/** Tells whether a table's players are more than two wins apart. */
export function isMismatch(note: PairingNote, view: TournamentView): boolean {
  const { ruleset, tableSize } = view.settings;
  if (note.kind !== 'pair-down') return false;
  return note.gap > 2 * rulesets[ruleset].scoring(tableSize).win;
}

export function noteText(live: LiveTournament, note: PairingNote): string {
  const names = namesOf(live, note.participants);
  switch (note.kind) {
    case 'bye':
      return isInBracket(live.view) ? m.floor_note_seed_bye() : m.desk_note_bye();
    case 'second-bye':
      return m.desk_note_second_bye({ names });
    case 'rematch':
      return m.desk_note_rematch({ names, rounds: formatList(note.rounds.map(String)) });
    case 'pair-down': {
      if (isMismatch(note, live.view)) return m.desk_note_mismatch({ names, gap: note.gap });
      const name = live.nameOf(note.participants[0]!);
      return note.again ? m.desk_note_pair_down_again({ name }) : m.desk_note_pair_down({ name });
    }
    case 'smaller-table':
      return note.again.length > 0
        ? m.desk_note_smaller_again({ names: namesOf(live, note.again) })
        : m.desk_note_smaller();
    case 'same-group':
      return m.desk_note_same_group({ names, group: note.group });
    case 'first-again':
      return m.desk_note_first_again({ names, times: note.times });
    case 'left-out':
      return m.desk_note_left_out({ names });
  }
}
