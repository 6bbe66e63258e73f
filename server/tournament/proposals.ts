// Tables that are proposed, and whether they still fit the field.
import { listedIn, type ParticipantId } from '../../engine/index.ts';
import type { DeskPreview } from '../protocol/answers.ts';
import type { Proposal, Tables } from '../protocol/events.ts';
import { isDrawn } from '../protocol/progress.ts';
import { absent, droppedIds, present } from './field.ts';
import { playersOf } from './numbering.ts';
import { takenBack, type Tournament } from './state.ts';

export function difference(
  listed: ParticipantId[],
  expected: ParticipantId[],
): DeskPreview['stale'] {
  const [isListed, isExpected] = [new Set(listed), new Set(expected)];
  const gone = listed.filter((id) => !isExpected.has(id));
  const missing = expected.filter((id) => !isListed.has(id));
  return gone.length + missing.length > 0 ? { gone, missing } : null;
}

/**
 * The indexes of the Matches that have a Result from before their Round was taken back, and a
 * player who has dropped since. They start again all the same, or that Result would be lost.
 */
export function playedBeforeDrop(tournament: Tournament, { matches }: Tables): number[] {
  const earlier = takenBack(tournament);
  if (!earlier) return [];
  const played = new Set(earlier.matches.filter(({ wins }) => wins).map(playersOf));
  const [dropped, away] = [droppedIds(tournament), new Set(absent(tournament))];
  return matches.flatMap((match, i) => {
    const holds = match.seats.every((id) => id in tournament.entries && !away.has(id));
    const hasLeaver = match.seats.some((id) => dropped.has(id));
    return holds && hasLeaver && played.has(playersOf(match)) ? i : [];
  });
}

/** Who belongs at these tables, or has their Bye, if they are to be the next drawn Round. */
export function expectedAt(tournament: Tournament, tables: Tables): ParticipantId[] {
  const played = playedBeforeDrop(tournament, tables).flatMap((i) => tables.matches[i]!.seats);
  return [...new Set([...present(tournament), ...played])];
}

/** Only a drawn Round goes stale: the others are paired again as soon as their field changes. */
export const staleness = (tournament: Tournament, preview: Proposal): DeskPreview['stale'] =>
  isDrawn(tournament.view.settings, preview.stage)
    ? difference(listedIn(preview), expectedAt(tournament, preview))
    : null;

export function swapped({ matches, byes }: Tables, [a, b]: [ParticipantId, ParticipantId]): Tables {
  const swap = (id: ParticipantId): ParticipantId => (id === a ? b : id === b ? a : id);
  return {
    matches: matches.map(({ seats }) => ({ seats: seats.map(swap) })),
    byes: byes.map(swap),
  };
}
