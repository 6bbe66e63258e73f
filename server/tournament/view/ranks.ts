// This file gives the standings as they stood at an earlier Round.
import {
  finalPlaces,
  standings,
  type ParticipantId,
  type Standing,
} from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { memoizeBy } from './memoize.ts';
import { runningRound } from './progress.ts';
import { afterRound, recordOf } from './record.ts';

/** A cut moves nobody in the standings, so it is left out. */
function beforeCut(view: TournamentView, count: number): TournamentView {
  const scoring = view.rounds.filter(({ stage }) => stage !== 'cut').length;
  return afterRound(view, Math.min(count, scoring));
}

export const endedRounds = (view: TournamentView): number =>
  view.rounds.length - (runningRound(view) ? 1 : 0);

/** In an elimination, the standings go by how far each player had come. */
export const standingsAfter = (view: TournamentView, count: number): Standing[] =>
  finalPlaces(recordOf(beforeCut(view, count)));

const afterEndedRounds = memoizeBy(
  (view: TournamentView) => {
    const { participants, settings, returning, openings, rounds } = view;
    return [participants, settings, returning, openings, ...rounds.slice(0, endedRounds(view))];
  },
  (view) => standingsAfter(view, endedRounds(view)),
);

/**
 * A player's own rank waits for the end of the Round, or a Bye would lead until Results come in.
 * It is therefore not worked out again for each of those.
 */
export const settledStandings = (view: TournamentView): Standing[] =>
  view.status === 'finished' ? finalPlaces(recordOf(view)) : afterEndedRounds(view);

/** Returns the Match points that everybody brought into a Round. */
export function pointsBefore(view: TournamentView, round: number): Map<ParticipantId, number> {
  const rows = standings(recordOf(beforeCut(view, round - 1)));
  return new Map(rows.map(({ id, points }) => [id, points]));
}
