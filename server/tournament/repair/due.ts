// This file says who belongs in the running Round by now, and which of its tables a repair must leave alone.
import { listedIn, type ParticipantId } from '../../../engine/index.ts';
import type { Desk } from '../../protocol/answers.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import { known } from '../reducer.ts';
import { outlastingResults } from '../outlasting.ts';
import { prospectsIn } from '../roster/expected.ts';
import { misplaced } from '../rounds/numbering.ts';
import { difference, drawnPart } from '../rounds/tables.ts';
import type { Repair, Tournament } from '../state.ts';
import type { NumberedTables } from '../stored.ts';
import { wasPlayed } from '../view/forfeits.ts';
import { playersOf } from '../view/matches.ts';
import { memoize } from '../view/memoize.ts';
import { systemAt } from '../view/plan.ts';
import { droppedIds, roundInPlay } from '../view/progress.ts';

/**
 * Returns the Tournament as it stood when its latest Round was paired, with all corrections since.
 */
export const beforeLatestRound = memoize((tournament: Tournament): Tournament => ({
  ...tournament,
  view: { ...tournament.view, rounds: tournament.view.rounds.slice(0, -1) },
}));

const prospectsBefore = outlastingResults((tournament) =>
  prospectsIn(beforeLatestRound(tournament)),
);

export function presentIn(tournament: Tournament): ParticipantId[] {
  const { pairing, bye, loss } = prospectsBefore(tournament);
  const { byes, losses = [] } = known(tournament.view.rounds.at(-1));
  // Whoever was away at the start did not get what had been given to them, and needs a place.
  const given = new Set([...byes, ...losses]);
  return [...pairing, ...[...bye, ...loss].filter((id) => !given.has(id))];
}

export const isNoShow = ({ details, view }: Tournament, id: ParticipantId): boolean =>
  details[id]?.noShowIn === view.rounds.length;

/** Tells whether somebody has won the Match only because all their opponents stayed away. */
export const isFreeWin = (tournament: Tournament, match: MatchView): boolean =>
  match.forfeits?.length === match.seats.length - 1 &&
  !wasPlayed(match) &&
  match.forfeits.every((id) => isNoShow(tournament, id));

/**
 * Returns the tables and Byes that a repair works on. Whoever took their Bye and then dropped keeps
 * it, as they would a win.
 */
export function movablePart(tournament: Tournament, round: RoundView): NumberedTables {
  const { matches, byes } = drawnPart(tournament, round);
  const dropped = droppedIds(tournament.view);
  return { matches, byes: byes.filter((id) => !dropped.has(id)) };
}

/**
 * Returns a test for the tables that no repair touches: those with a Result, and those that it is
 * asked to keep.
 */
export function isSettled({
  keep,
  reseated,
}: Pick<Repair, 'keep' | 'reseated'>): (match: MatchView) => boolean {
  const [kept, given] = [new Set(keep), new Set(reseated)];
  return ({ wins, table }) => (wins !== undefined && !given.has(table)) || kept.has(table);
}

/** Returns the players who are present, and those at a settled table. */
export function dueIn(
  tournament: Tournament,
  round: RoundView,
  repair: Pick<Repair, 'keep' | 'reseated'>,
): ParticipantId[] {
  const settled = round.matches.filter(isSettled(repair)).flatMap(({ seats }) => seats);
  return [...new Set([...presentIn(tournament), ...settled])];
}

export function tablesPlayingOn({ playingOn }: Tournament, { matches }: RoundView): number[] {
  const finishing = new Set(playingOn);
  return matches
    .filter(({ wins, seats }) => !wins && seats.some((id) => finishing.has(id)))
    .map(({ table }) => table);
}

/** Returns those who are present and have no place in the latest Round. */
export const unseatedIn = outlastingResults((tournament): ParticipantId[] => {
  const listed = new Set(listedIn(known(tournament.view.rounds.at(-1))));
  return presentIn(tournament).filter((id) => !listed.has(id));
});

/** Returns whom a repair would give a place. */
export function withoutPlace(tournament: Tournament): Pick<Desk, 'unseated' | 'displaced'> {
  const round = roundInPlay(tournament.view);
  if (!round || !systemAt(tournament.view, round.phase).allows.repairs)
    return { unseated: [], displaced: [] };
  return {
    unseated: unseatedIn(tournament),
    displaced: [...misplaced(tournament, round)].flatMap(({ seats }) => seats),
  };
}

const placeOf = (match: NumberedTables['matches'][number]): string =>
  `${match.table}: ${playersOf(match)}`;

/**
 * Returns the players whose opponents, table or Bye the repair changes, including those who left.
 */
export function movedBy(before: NumberedTables, after: NumberedTables): ParticipantId[] {
  const places = ({ matches, byes }: NumberedTables): Map<ParticipantId, string> =>
    new Map([
      ...matches.flatMap((match) => match.seats.map((id) => [id, placeOf(match)] as const)),
      ...byes.map((id) => [id, 'bye'] as const),
    ]);
  const [was, is] = [places(before), places(after)];
  return [...new Set([...was.keys(), ...is.keys()])].filter((id) => was.get(id) !== is.get(id));
}

/**
 * Tells whether players came or went, or a table that the repair moves was reported, since the
 * repair was proposed.
 */
export function isRepairStale(tournament: Tournament, round: RoundView, repair: Repair): boolean {
  const [proposed, reseated] = [new Set(repair.matches.map(placeOf)), new Set(repair.reseated)];
  const isOvertaken = (match: MatchView): boolean =>
    reseated.has(match.table)
      ? !isFreeWin(tournament, match)
      : match.wins !== undefined && !proposed.has(placeOf(match));
  return (
    round.matches.some(isOvertaken) ||
    difference(listedIn(repair), dueIn(tournament, round, repair)) !== null
  );
}
