// This file holds plain facts about a Round's tables. Reducers use them too, so they hold no rule
// that may change.
import type { ParticipantId } from '../../../engine/index.ts';
import type { DeskPreview } from '../../protocol/answers.ts';
import type { ParticipantView, RoundView } from '../../protocol/view.ts';
import { plain } from '../reducer.ts';
import type { Tournament } from '../state.ts';
import type { NumberedTables, Tables } from '../stored.ts';
import { hasOwnResult } from '../view/matches.ts';
import { takesLatecomers } from '../view/plan.ts';

export const tablesOf = ({ matches, byes }: Tables): Tables => ({
  matches: matches.map(({ seats, slot }) => ({ seats, ...(slot !== undefined && { slot }) })),
  byes,
});

export function swapped({ matches, byes }: Tables, [a, b]: [ParticipantId, ParticipantId]): Tables {
  const swap = (id: ParticipantId): ParticipantId => (id === a ? b : id === b ? a : id);
  return {
    matches: matches.map((match) => ({ ...match, seats: match.seats.map(swap) })),
    byes: byes.map(swap),
  };
}

/**
 * Returns the pairing of Round `number`, by default the latest. Byes and losses that an Organizer
 * gave are no part of it, and a bracket or a schedule has none of those.
 */
export function drawnPart(
  { details, view }: Tournament,
  { phase, matches, byes }: RoundView,
  number: number = view.rounds.length,
): NumberedTables {
  const takesGiven = takesLatecomers({ settings: plain(view.settings) }, phase);
  return {
    matches: matches.map(({ table, seats, slot }) => ({ table, seats, slot })),
    byes: byes.filter((id) => !(takesGiven && details[id]?.assigned?.[number])),
  };
}

/**
 * Tells whether a fresh draw would cost somebody a Result, or a Bye that they took before they
 * left. A Bye in a cut is worth no points.
 */
export function isWorthReplaying(participants: ParticipantView[], round: RoundView): boolean {
  if (round.matches.some(hasOwnResult)) return true;
  if (round.stage === 'cut') return false;
  const byes = new Set(round.byes);
  return participants.some(({ id, dropped }) => dropped && byes.has(id));
}

export function difference(
  listed: ParticipantId[],
  expected: ParticipantId[],
): DeskPreview['stale'] {
  const [isListed, isExpected] = [new Set(listed), new Set(expected)];
  const gone = listed.filter((id) => !isExpected.has(id));
  const missing = expected.filter((id) => !isListed.has(id));
  return gone.length + missing.length > 0 ? { gone, missing } : null;
}
