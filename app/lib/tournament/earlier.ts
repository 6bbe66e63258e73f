// The standings as they stood at an earlier Round.
import {
  finalPlaces,
  standings,
  type ParticipantId,
  type Standing,
  type TournamentRecord,
} from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { recordOf } from '$protocol/progress.ts';
import type { TournamentView } from '$protocol/view.ts';

/** Without the Top cut, which moves nobody in the standings. */
const recordAfter = (view: TournamentView, count: number): TournamentRecord =>
  recordOf({ ...view, rounds: view.rounds.slice(0, count), cutSeeds: null });

/** As they stood after this many Rounds; in an elimination, by how far each had come. */
export const standingsAfter = ({ view }: LiveTournament, count: number): Standing[] =>
  finalPlaces(recordAfter(view, count));

/** The Match points that everybody brought into a Round. */
export function pointsBefore({ view }: LiveTournament, round: number): Map<ParticipantId, number> {
  const rows = standings(recordAfter(view, round - 1));
  return new Map(rows.map(({ id, points }) => [id, points]));
}
