import type { ParticipantId, Standing } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { stageName } from '$lib/live/text/rounds.ts';
import { runningRound } from '$view/progress.ts';
import { championOf } from '$view/situation.ts';
import { cutSeedsOf } from '$view/record.ts';
import { isElimination } from '$view/plan.ts';

export interface Ranking {
  title: string;
  rows: Standing[];
  /** `open` tells whether Results of a running Round may still move the ranking. */
  open: boolean;
}

/**
 * Returns the order to show: the Swiss standings while a Top cut is played, and places at the end.
 */
export function rankingOf(live: LiveTournament): Ranking {
  const { status } = live.view;
  if (status === 'finished') return { title: m.final_places(), rows: live.places, open: false };
  return {
    title: m.standings(),
    rows: isElimination(live.view, 0) ? live.places : live.standings,
    open: status === 'swiss' && runningRound(live.view) !== undefined,
  };
}

/** Returns who holds the last place in the Top cut, both before the cut and in the final places. */
export function lastInCut(live: LiveTournament): ParticipantId | undefined {
  const { status } = live.view;
  if (status === 'finished' && cutSeedsOf(live.view)) {
    const reach = reachOf(live);
    return live.places.findLast(({ id }) => reach.has(id))?.id;
  }
  return status === 'swiss' ? live.entrants.at(-1) : undefined;
}

/**
 * Returns how far each player came in a finished bracket, which places them whatever their points.
 */
export function reachOf(live: LiveTournament): Map<ParticipantId | undefined, string> {
  const rounds = (live.view.status === 'finished' && live.bracket?.rounds) || [];
  const reach = new Map<ParticipantId | undefined, string>();
  rounds.forEach(({ slots }, stage) => {
    const name = stageName(live, stage);
    for (const seat of slots.flatMap(({ seats }) => seats)) reach.set(seat?.id, name);
  });
  if (rounds.length > 0) reach.set(championOf(live), m.champion());
  for (const id of reach.keys())
    if (live.participantsById.get(id ?? '')?.disqualified) reach.delete(id);
  return reach;
}
