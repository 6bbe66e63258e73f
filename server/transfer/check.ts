// Whether the parts of a file fit together as those of a Tournament that was really played.
import { listedIn, type ParticipantId, type Round } from '../../engine/index.ts';
import { isKnockout, plannedRounds } from '../protocol/progress.ts';
import { refuse } from '../protocol/refusals.ts';
import type { RoundView } from '../protocol/view.ts';
import { naming } from '../tournament/decide/context.ts';
import { isPossibleMatch } from '../tournament/decide/possible-results.ts';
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
    if (!(id in tournament.entries)) refuse('import-unknown-player', { round, id });
    if (seen.has(id)) refuse('import-seated-twice', { round, ...naming(tournament, id) });
    seen.add(id);
  }
}

export function checkSeating(tournament: Tournament, round: number, tables: Round): void {
  checkPlayers(tournament, round, tables);
  const oneOnOne = tournament.view.settings.tableSize === 2;
  const taken = new Set<number>();
  tables.matches.forEach(({ seats, table: given }, i) => {
    const table = given ?? i + 1;
    if (taken.has(table)) refuse('import-table-twice', { round, table });
    if (seats.length < 2 || (oneOnOne && seats.length > 2)) {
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
 * corrected after the next Round had started.
 */
function followsFrom(before: RoundView, round: RoundView): boolean {
  const slots = [...before.matches.map(({ seats }) => seats), ...before.byes.map((id) => [id])];
  const slotOf = new Map(slots.flatMap((ids, slot) => ids.map((id) => [id, slot] as const)));
  const origins = listedIn(round).map((id) => slotOf.get(id));
  return !origins.includes(undefined) && new Set(origins).size === origins.length;
}

function holdsExactly(round: RoundView, ids: ParticipantId[]): boolean {
  const listed = new Set(listedIn(round));
  return ids.length === listed.size && ids.every((id) => listed.delete(id));
}

function fitsBracket({ view }: Tournament, round: RoundView, before?: RoundView): boolean {
  if (round.matches.length === 0 || round.losses?.length) return false;
  if (before?.stage === round.stage) return followsFrom(before, round);
  if (round.stage !== 'cut') return true;
  const seeds = view.cutSeeds ?? [];
  return (
    before !== undefined && seeds.length <= view.settings.cutSize && holdsExactly(round, seeds)
  );
}

function fitsPlan({ view }: Tournament, number: number, round: RoundView): boolean {
  if (round.status === 'running' && number < view.rounds.length) return false;
  if (round.stage === 'cut') return true;
  if (view.rounds[number - 2]?.stage === 'cut') return false;
  const { system } = view.settings;
  const everybody = (): ParticipantId[] => view.participants.map(({ id }) => id);
  // The length of a schedule goes by the whole list.
  if (system === 'round-robin' && number === 1 && !holdsExactly(round, everybody())) return false;
  return system === 'single-elimination' || number <= plannedRounds(view);
}

export function checkRounds(tournament: Tournament): void {
  const { rounds, settings } = tournament.view;
  rounds.forEach((round, index) => {
    const number = index + 1;
    checkSeating(tournament, number, round);
    checkResults(tournament, number, round);
    if (!fitsPlan(tournament, number, round)) refuse('import-round-misplaced', { round: number });
    if (isKnockout(settings, round.stage) && !fitsBracket(tournament, round, rounds[index - 1])) {
      refuse('import-impossible-cut', { round: number });
    }
  });
}
