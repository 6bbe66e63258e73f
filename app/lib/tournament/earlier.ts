// The standings as they stood at an earlier Round.
import { finalPlaces, standings, type ParticipantId, type Standing } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { recordOf } from '$protocol/progress.ts';
import type { TournamentView } from '$protocol/view.ts';

function viewAfter(view: TournamentView, count: number): TournamentView {
  const rounds = view.rounds.slice(0, count);
  return { ...view, rounds, cutSeeds: rounds.at(-1)?.stage === 'cut' ? view.cutSeeds : null };
}

/** As they stood after this many Rounds; in a bracket, by how far each had come. */
export const placesAfter = ({ view }: LiveTournament, count: number): Standing[] =>
  finalPlaces(recordOf(viewAfter(view, count)));

/** The Match points that everybody brought into a Round. */
export function pointsBefore({ view }: LiveTournament, round: number): Map<ParticipantId, number> {
  const rows = standings(recordOf(viewAfter(view, round - 1)));
  return new Map(rows.map(({ id, points }) => [id, points]));
}
