// This file answers "Why this pairing?" with where the players stand, and the rule that put them
// together.
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { DeskPreview } from '$protocol/answers.ts';
import { isDraft } from '$view/drafts.ts';
import { plannedRounds } from '$view/lengths.ts';
import { isByPoints, isElimination, phaseAt } from '$view/plan.ts';
import { roundsIn } from '$view/progress.ts';
import { sectionsOf } from '$view/sections.ts';
import type { Row } from './rows.ts';

export interface Why {
  players: string[];
  reason: string;
}

const orders = {
  random: m.reason_order_random,
  rank: m.reason_order_rank,
  tiebreakers: m.reason_order_tiebreakers,
};

function swissReasons({ view }: LiveTournament, round: number, { table, notes }: Row): string[] {
  const { firstRound, pairingOrder, tableSize } = view.settings;
  if (round === 1)
    return [firstRound === 'seeded' ? m.reason_first_seeded() : m.reason_first_random()];
  if (!table) return [m.reason_bye()];
  const gap = notes.find((note) => note.kind === 'pair-down')?.gap;
  const unusual = [
    ...(gap ? [m.reason_gap({ gap })] : []),
    ...(notes.some(({ kind }) => kind === 'rematch') ? [m.reason_rematch()] : []),
  ];
  if (tableSize > 2)
    return [...(unusual.length > 0 ? unusual : [m.reason_level()]), m.reason_pods()];
  if (unusual.length > 0) return unusual;
  const isLastDrawn = pairingOrder === 'random' && round === plannedRounds(view);
  return [m.reason_level(), isLastDrawn ? m.reason_order_last() : orders[pairingOrder]()];
}

function draftReasons(live: LiveTournament, { round, phase }: DeskPreview, row: Row): string[] {
  const { view } = live;
  if (roundsIn(view, phase).length === 0 && view.settings.tableSize === 2)
    return [row.table ? m.draft_reason_across() : m.draft_reason_bye()];
  const apart = phaseAt(view, phase).acrossPools ? [] : [m.draft_reason_pod()];
  return [...apart, ...swissReasons(live, round, row)];
}

export function whyOf(live: LiveTournament, preview: DeskPreview, row: Row): Why {
  const { round, phase } = preview;
  const { settings } = live.view;
  const players = sectionsOf(live.view, live.standings)
    .flatMap(({ rows }) => rows)
    .filter(({ id }) => round > 1 && row.seats.includes(id))
    .map(({ id, rank, points }) =>
      m.reason_standing({ name: live.nameOf(id), rank, count: points }),
    );
  if (!isByPoints(live.view, phase) && !isElimination(live.view, phase)) {
    return { players, reason: m.reason_schedule() };
  }
  if (isDraft(live.view, phase) && (isByPoints(live.view, phase) || !roundsIn(live.view, phase)[0]))
    return { players, reason: [...draftReasons(live, preview, row), m.reason_by_hand()].join(' ') };
  const bracket = settings.tableSize > 2 ? m.reason_bracket_pods : m.reason_bracket;
  const [atTable, alone] = live.brackets.some(({ rounds }) => rounds[0]?.slots[0]?.side)
    ? [m.reason_two_sides, m.reason_two_sides_bye]
    : [bracket, m.reason_bracket_bye];
  const reasons = isElimination(live.view, phase)
    ? [row.table ? atTable() : alone()]
    : swissReasons(live, round, row);
  return { players, reason: [...reasons, m.reason_by_hand()].join(' ') };
}
