import type { ParticipantId, Standing } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { sectionName } from '$lib/live/text/sections.ts';
import { stageName } from '$lib/live/text/stages.ts';
import type { TournamentView } from '$protocol/view.ts';
import { runningRound } from '$view/progress.ts';
import { championsOf } from '$view/champions.ts';
import { cutSeedsOf } from '$view/record.ts';
import { isElimination } from '$view/plan.ts';
import { sectionsOf } from '$view/sections.ts';
import { columnsOf } from '$view/stages.ts';

export interface NamedSection {
  /** The name is empty if everybody is ranked together. */
  name: string;
  rows: Standing[];
}

export interface Ranking {
  title: string;
  sections: NamedSection[];
  /** `open` tells whether Results of a running Round may still move the ranking. */
  open: boolean;
}

export const namedSections = (view: TournamentView, rows: Standing[]): NamedSection[] =>
  sectionsOf(view, rows).map((section) => ({
    name: sectionName(view.settings, section),
    rows: section.rows,
  }));

/**
 * Returns the order to show: the Swiss standings while a Top cut is played, and places at the end.
 */
export function rankingOf(live: LiveTournament): Ranking {
  const { view } = live;
  const isFinal = view.status === 'finished';
  return {
    title: isFinal ? m.final_places() : m.standings(),
    sections: namedSections(view, isFinal || isElimination(view, 0) ? live.places : live.standings),
    open: view.status === 'swiss' && runningRound(view) !== undefined,
  };
}

/**
 * Returns who holds the last place in the Top cut in each section, both before the cut and in the
 * final places.
 */
export function lastInCut(live: LiveTournament, sections: NamedSection[]): Set<ParticipantId> {
  const { status } = live.view;
  const isPlayed = status === 'finished' && cutSeedsOf(live.view);
  const inCut = isPlayed ? reachOf(live) : new Set(status === 'swiss' ? live.entrants : []);
  return new Set(
    sections.flatMap(({ rows }) => rows.findLast(({ id }) => inCut.has(id))?.id ?? []),
  );
}

/**
 * Returns how far each player came in a finished bracket, which places them whatever their points.
 */
export function reachOf(live: LiveTournament): Map<ParticipantId, string> {
  const { status, settings } = live.view;
  const reach = new Map<ParticipantId, string>();
  if (status !== 'finished' || !live.hasBracket) return reach;
  const columns = live.brackets.flatMap((bracket) => columnsOf(bracket, settings.tableSize));
  for (const { stage, slots } of columns.filter(({ stage }) => stage.kind !== 'reset')) {
    const name = stageName(stage, settings.tableSize);
    for (const { seats, winner } of slots) {
      // Whoever loses the Match for third place has come as far as the semifinals.
      const isNamed = (id: ParticipantId): boolean => stage.kind !== 'third-place' || id === winner;
      for (const seat of seats) if (seat && isNamed(seat.id)) reach.set(seat.id, name);
    }
  }
  for (const { id } of championsOf(live)) if (reach.has(id)) reach.set(id, m.champion());
  for (const id of reach.keys()) if (live.participantsById.get(id)?.disqualified) reach.delete(id);
  return reach;
}
