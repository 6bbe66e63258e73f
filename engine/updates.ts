/** Each function returns a new, checked record and leaves the one it was given alone. */
import { checkRecord, type RulesetOption } from './check-record.ts';
import { numberOf, tableOf } from './check-rounds.ts';
import { checkCutSize, type EntryOptions } from './phases/entry.ts';
import { openingIn, withOpening, type OpeningOptions } from './phases/opening.ts';
import { isCutAt, lastScoring, planOf } from './phases/phases.ts';
import { InvalidArgumentError, quote } from './errors.ts';
import { unreportedIn } from './phases/progress.ts';
import type { Opening, Participant, ParticipantId, Result, Round } from './play.ts';
import type { Phase, TournamentRecord } from './record.ts';
import { rulesets } from './scoring/rulesets.ts';

export interface NewRecord extends Omit<
  TournamentRecord,
  'tableSize' | 'participants' | 'rounds' | 'cut'
> {
  /** The Table size defaults to 2, or to 4 if the Ruleset is for pods. */
  tableSize?: number;
  participants: (Participant | ParticipantId)[];
}

export interface TableResult extends Result {
  table: number;
  /** The Round counts from 1 and on through the cut. It defaults to the latest Round. */
  round?: number;
}

function checked(record: TournamentRecord, options?: RulesetOption): TournamentRecord {
  return checkRecord(record, options).record;
}

const toParticipant = (entry: Participant | ParticipantId): Participant =>
  typeof entry === 'string' ? { id: entry } : entry;

export function createRecord(settings: NewRecord, options?: RulesetOption): TournamentRecord {
  const sizes = (options?.ruleset ?? rulesets[settings?.ruleset])?.tableSizes ?? [];
  const entries = settings?.participants;
  const participants = Array.isArray(entries) ? entries.map(toParticipant) : entries;
  const tableSize = settings?.tableSize ?? (sizes.includes(2) ? 2 : 4);
  return checked({ ...settings, tableSize, participants, rounds: [] }, options);
}

/** A latecomer has no points and no losses for the Rounds they missed. */
export function addParticipant(
  record: TournamentRecord,
  participant: Participant | ParticipantId,
  options?: RulesetOption,
): TournamentRecord {
  const { participants } = checked(record, options);
  return checked(
    { ...record, participants: [...participants, toParticipant(participant)] },
    options,
  );
}

function setDropped(
  record: TournamentRecord,
  id: ParticipantId,
  dropped: boolean,
  options?: RulesetOption,
): TournamentRecord {
  const number = numberOf(checkRecord(record, options).numbers, id);
  const participant: Participant = { ...record.participants[number]!, dropped };
  if (!dropped) delete participant.dropped;
  return { ...record, participants: record.participants.with(number, participant) };
}

/**
 * A dropped Participant stays in the standings with their Results, and gets no more Swiss Matches.
 */
export function drop(
  record: TournamentRecord,
  id: ParticipantId,
  options?: RulesetOption,
): TournamentRecord {
  return setDropped(record, id, true, options);
}

export function reinstate(
  record: TournamentRecord,
  id: ParticipantId,
  options?: RulesetOption,
): TournamentRecord {
  return setDropped(record, id, false, options);
}

/** Appends a pairing or a Round played on paper. Once there is a cut, the Round is added to it. */
export function addRound(
  record: TournamentRecord,
  round: Round,
  options?: RulesetOption,
): TournamentRecord {
  const { cut, rounds } = checked(record, options);
  // The fields are copied one by one so that a pairing's notes stay out of the record.
  const added = {
    matches: round?.matches,
    byes: round?.byes,
    ...(round?.losses && { losses: round.losses }),
  };
  const grown = cut
    ? { cut: { ...cut, rounds: [...cut.rounds, added] } }
    : { rounds: [...rounds, added] };
  return checked({ ...record, ...grown }, options);
}

/** Reports or corrects a Match. Later Rounds stay as they were paired. */
export function setResult(
  record: TournamentRecord,
  given: TableResult,
  options?: RulesetOption,
): TournamentRecord {
  const { cut, rounds } = checked(record, options);
  const all = [...rounds, ...(cut?.rounds ?? [])];
  const { round = all.length, table, ...result } = given;
  const old = all[round - 1];
  if (!old) throw new InvalidArgumentError(`there is no Round ${quote(round)}`);
  const index = old.matches.findIndex((match, at) => tableOf(match, at) === table);
  if (index < 0) throw new InvalidArgumentError(`there is no table ${quote(table)}`, { round });
  if (!result.wins) throw new InvalidArgumentError('a Result needs "wins"', { round, table });

  const { seats, slot, table: ownNumber } = old.matches[index]!;
  const match = {
    ...result,
    seats,
    ...(ownNumber !== undefined && { table }),
    ...(slot !== undefined && { slot }),
  };
  all[round - 1] = { ...old, matches: old.matches.with(index, match) };
  const cutRounds = all.splice(rounds.length);
  return checked(
    { ...record, rounds: all, ...(cut && { cut: { ...cut, rounds: cutRounds } }) },
    options,
  );
}

function checkReported({ rounds }: TournamentRecord): void {
  const unreported = unreportedIn(rounds);
  if (unreported) throw unreported;
}

function checkCut({ cut }: TournamentRecord, { entrants = [] }: Opening): void {
  if (cut?.rounds.length) throw new InvalidArgumentError('the cut is already under way');
  if (entrants.length < 2) throw new InvalidArgumentError('a cut needs two Participants or more');
}

/** Fixes the seeds from the standings. `pairNextRound` pairs the cut from then on. */
export function startCut(
  record: TournamentRecord,
  size: number,
  options: EntryOptions = {},
): TournamentRecord {
  checkCutSize(size);
  const before = checkRecord(record, options);
  checkReported(record);
  // Phases that have not opened are given up, except for the cut's own.
  const { index } = lastScoring(before.phases);
  const planned = planOf(record);
  const cut: Phase = isCutAt(planned, planned.length - 1)
    ? { ...planned.at(-1)!, entry: { top: size } }
    : { system: 'single-elimination', entry: { top: size } };
  const plan = [...planned.slice(0, index + 1), cut];
  const opening = openingIn(before, plan, index + 1, options);
  checkCut(record, opening);
  return record.phases || opening.pools
    ? checked(withOpening(record, plan, index + 1, opening), options)
    : { ...record, cut: { seeds: opening.entrants!, rounds: [] } };
}

/**
 * Fixes who is in the next of the record's `phases`, and in which Pools. A Phase that has no Round
 * yet is opened afresh.
 */
export function openPhase(
  record: TournamentRecord,
  options: OpeningOptions = {},
): TournamentRecord {
  let before = checkRecord(record, options);
  checkReported(record);
  const { phase } = before;
  const isAfresh = phase.played.length === 0 && (phase.rounds !== 0 || phase.isCut);
  const index = isAfresh ? phase.index : phase.index + 1;
  const plan = planOf(record);
  if (isAfresh && index > 0) before = { ...before, phases: before.phases.slice(0, -1) };
  const opening = openingIn(before, plan, index, options);
  if (isCutAt(plan, index)) checkCut(record, opening);
  return withOpening(record, plan, index, opening);
}
