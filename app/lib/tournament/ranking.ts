import type { ParticipantId, Standing } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { runningRound } from '$protocol/progress.ts';

export interface Ranking {
  title: string;
  rows: Standing[];
  /** Whether Results of a running Round may still move it. */
  open: boolean;
}

/** The order to show: the Swiss standings while a Top cut is played, and places at the end. */
export function rankingOf(live: LiveTournament): Ranking {
  const { status, settings } = live.view;
  if (status === 'finished') return { title: m.final_places(), rows: live.places, open: false };
  return {
    title: m.standings(),
    rows: settings.system === 'single-elimination' ? live.places : live.standings,
    open: status === 'swiss' && runningRound(live.view) !== undefined,
  };
}

/** Who holds the last place in a Top cut that is still to come. */
export function lastInCut(live: LiveTournament): ParticipantId | undefined {
  const { status, settings } = live.view;
  if (status !== 'swiss' || settings.cutSize === 0) return undefined;
  let places = settings.cutSize;
  return live.standings.find(({ id }) => !live.participantsById.get(id)?.dropped && --places === 0)
    ?.id;
}

export const championOf = (live: LiveTournament): ParticipantId | undefined => {
  if (live.view.status !== 'finished' || live.view.rounds.length === 0) return undefined;
  // A bracket that ended early has no winner, and its best seed is not one.
  if (live.bracket && !live.bracket.rounds.at(-1)?.slots[0]?.winner) return undefined;
  return live.places[0]?.id;
};
