// This module checks that the parts of a file fit together like those of a Tournament that was
// really played.
import { listedIn, type ParticipantId, type Round } from '../../engine/index.ts';
import type { StoredOpening, StoredRound } from '../tournament/stored.ts';
import { lengthOf } from '../tournament/view/lengths.ts';
import { isElimination, phaseAt, systemAt, type PlannedPhase } from '../tournament/view/plan.ts';
import { refuse } from '../protocol/refusals.ts';
import type { RoundView } from '../protocol/view.ts';
import { naming } from '../tournament/decision.ts';
import { isPossibleMatch } from '../tournament/results/possible.ts';
import { isMisfitIn } from '../tournament/rounds/pairing.ts';
import type { Tournament } from '../tournament/state.ts';
import { refuseValue, type FileParticipant } from './format.ts';

/** Ids are given out in the order of the list, and the next one counts on from the last. */
export function checkIds(participants: FileParticipant[]): void {
  const seen = new Set<ParticipantId>();
  participants.forEach(({ id }, index) => {
    if (seen.has(id)) refuse('import-id-twice', { id });
    if (Number(id) < Number(participants[index - 1]?.id)) {
      refuseValue(`participants[${index}].id`, 'must be higher than the id before it');
    }
    seen.add(id);
  });
}

export function checkPlayers(tournament: Tournament, round: number, tables: Round): void {
  const seen = new Set<ParticipantId>();
  for (const id of listedIn(tables)) {
    if (!(id in tournament.details)) refuse('import-unknown-player', { round, id });
    if (seen.has(id)) refuse('import-seated-twice', { round, ...naming(tournament, id) });
    seen.add(id);
  }
}

export function checkSeating(tournament: Tournament, round: number, tables: Round): void {
  checkPlayers(tournament, round, tables);
  const isMisfit = isMisfitIn(tournament);
  const taken = new Set<number>();
  tables.matches.forEach(({ seats, table: given }, i) => {
    const table = given ?? i + 1;
    if (taken.has(table)) refuse('import-table-twice', { round, table });
    if (seats.length < 2 || isMisfit({ seats })) {
      refuse('import-impossible-match', { round, table });
    }
    taken.add(table);
  });
}

function checkResults(tournament: Tournament, number: number, round: RoundView): void {
  for (const match of round.matches) {
    const place = { round: number, table: match.table };
    if (!isPossibleMatch(tournament, round, match)) refuse('import-impossible-match', place);
    if (round.status === 'ended' && (!match.wins || match.objection)) {
      refuse('import-result-missing', place);
    }
  }
}

/**
 * At most one goes on from each Match or Bye. It need not be the winner, as a Result may have been
 * corrected after the next Round had started. With a Match for third place, both may.
 */
function followsFrom(before: RoundView, round: RoundView, bothGoOn = false): boolean {
  const slots = [...before.matches.map(({ seats }) => seats), ...before.byes.map((id) => [id])];
  const slotOf = new Map(slots.flatMap((ids, slot) => ids.map((id) => [id, slot] as const)));
  const origins = listedIn(round).map((id) => slotOf.get(id));
  return !origins.includes(undefined) && (bothGoOn || new Set(origins).size === origins.length);
}

function holdsExactly(round: RoundView, ids: ParticipantId[]): boolean {
  const listed = new Set(listedIn(round));
  return ids.length === listed.size && ids.every((id) => listed.delete(id));
}

/**
 * Tells whether each Match stays inside one Pool, where a schedule or a bracket depends on that.
 */
function keepsToPools({ matches, byes }: RoundView, pools: ParticipantId[][]): boolean {
  const poolOf = new Map(pools.flatMap((ids, index) => ids.map((id) => [id, index] as const)));
  return [...matches.map(({ seats }) => seats), ...byes.map((id) => [id])].every((ids) =>
    ids.every((id) => poolOf.has(id) && poolOf.get(id) === poolOf.get(ids[0]!)),
  );
}

function fitsBracket({ view }: Tournament, round: RoundView, before?: RoundView): boolean {
  if (round.matches.length === 0 || round.losses?.length) return false;
  // On a bracket's two sides, losers play on and winners wait.
  const hasSides = round.matches.some(({ slot }) => slot !== undefined);
  const { entry, thirdPlace } = phaseAt(view, round.phase);
  if (before?.phase === round.phase) return hasSides || followsFrom(before, round, thirdPlace);
  const seeds = view.openings[round.phase]!.entrants;
  if (!seeds) return true;
  const isBounded = entry && 'top' in entry && !entry.ties && view.settings.divisions.length === 0;
  return (!isBounded || seeds.length <= entry.top) && holdsExactly(round, seeds);
}

function fitsPlan({ view }: Tournament, number: number, round: RoundView): boolean {
  const isLast = number === view.rounds.length && view.openings.at(-1)!.after < number;
  if (round.status === 'running' && !isLast) return false;
  const { after, entrants, pools } = view.openings[round.phase]!;
  const isOpen = systemAt(view, round.phase).allows.latecomers;
  if (pools && !isOpen && !keepsToPools(round, pools)) return false;
  if (isElimination(view, round.phase)) return true;
  const isIn = entrants && new Set(entrants);
  if (isIn && !listedIn(round).every((id) => isIn.has(id))) return false;
  // The length of a schedule goes by all who have been in a Round, until a later Phase opens.
  const everybody = (): ParticipantId[] =>
    view.participants.filter(({ absent }) => !absent).map(({ id }) => id);
  const isOnlyPhase = view.openings.length === 1;
  if (!isOpen && !pools && number === 1 && isOnlyPhase && !holdsExactly(round, everybody()))
    return false;
  const { rounds } = phaseAt(view, round.phase);
  return number - after <= (isOpen ? rounds! : lengthOf(view, round.phase));
}

/** Each Phase opens in its turn, and each Round belongs to the latest that has. */
export function checkOpenings(
  plan: PlannedPhase[],
  rounds: StoredRound[],
  openings: StoredOpening[],
): void {
  openings.forEach(({ after, entrants }, index) => {
    const isInTurn = index === 0 ? after === 0 && !entrants : after > openings[index - 1]!.after;
    const fits = isInTurn && after <= rounds.length && plan[index];
    if (fits && (entrants || fits.stage !== 'cut')) return;
    const isCut = rounds[after]?.stage === 'cut';
    refuse(isCut ? 'import-impossible-cut' : 'import-round-misplaced', { round: after + 1 });
  });
  rounds.forEach(({ phase, stage }, index) => {
    const isLatest = phase === openings.findLastIndex(({ after }) => after <= index);
    if (!isLatest || plan[phase]!.stage !== stage)
      refuse('import-round-misplaced', { round: index + 1 });
  });
}

/** Nobody is in two Pools. Somebody who has left the list since is passed over later. */
export function checkPools(tournament: Tournament, round: number, opening?: StoredOpening): void {
  const listed = opening?.pools?.flat().filter((id) => id in tournament.details);
  if (listed) checkPlayers(tournament, round, { matches: [], byes: listed });
}

export function checkRounds(tournament: Tournament): void {
  const { view } = tournament;
  view.rounds.forEach((round, index) => {
    const number = index + 1;
    checkSeating(tournament, number, round);
    checkResults(tournament, number, round);
    if (!fitsPlan(tournament, number, round)) refuse('import-round-misplaced', { round: number });
    if (isElimination(view, round.phase) && !fitsBracket(tournament, round, view.rounds[index - 1]))
      refuse('import-impossible-cut', { round: number });
  });
  for (const { after, entrants = [], pools = [] } of view.openings) {
    for (const byes of [entrants, pools.flat()])
      checkPlayers(tournament, after + 1, { matches: [], byes });
  }
}
