import type { ParticipantId, Standing } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { stageName } from '$lib/text/rounds.ts';
import { runningRound } from '$protocol/progress.ts';
import { championOf } from '$protocol/situation.ts';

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

/** Who holds the last place in the Top cut: before it, and in the final places. */
export function lastInCut(live: LiveTournament): ParticipantId | undefined {
  const { status, settings, cutSeeds } = live.view;
  if (status === 'finished' && cutSeeds) {
    const reach = reachOf(live);
    return live.places.findLast(({ id }) => reach.has(id))?.id;
  }
  if (status !== 'swiss' || settings.cutSize === 0) return undefined;
  let places = settings.cutSize;
  return live.standings.find(({ id }) => !live.participantsById.get(id)?.dropped && --places === 0)
    ?.id;
}

/** How far each came in a finished bracket, which places them whatever their points. */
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
