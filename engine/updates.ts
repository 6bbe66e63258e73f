/** Each function returns a new, checked record and leaves the one it was given alone. */
import { checkRecord, type RulesetOption } from './check-record.ts';
import { numberOf, tableOf } from './check-rounds.ts';
import { cutSeeds } from './cut/places.ts';
import { InvalidArgumentError, quote } from './errors.ts';
import { unreportedIn } from './pairing/progress.ts';
import type { Participant, ParticipantId, Result, Round } from './play.ts';
import type { TournamentRecord } from './record.ts';
import { rulesets } from './scoring/rulesets.ts';

export interface NewRecord extends Omit<
  TournamentRecord,
  'tableSize' | 'participants' | 'rounds' | 'cut'
> {
  /** 2, or 4 where the Ruleset is for pods. */
  tableSize?: number;
  participants: (Participant | ParticipantId)[];
}

export interface ResultEntry extends Result {
  table: number;
  /** From 1, counting on through the cut. The latest Round where absent. */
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

/** They keep their row and their Results, and get no more Swiss Matches. */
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

/** Appends a pairing, or a Round played on paper: to the cut once there is one. */
export function addRound(
  record: TournamentRecord,
  round: Round,
  options?: RulesetOption,
): TournamentRecord {
  const { cut, rounds } = checked(record, options);
  // Leaves a pairing's notes behind.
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
  entry: ResultEntry,
  options?: RulesetOption,
): TournamentRecord {
  const { cut, rounds } = checked(record, options);
  const all = [...rounds, ...(cut?.rounds ?? [])];
  const { round = all.length, table, ...result } = entry;
  const old = all[round - 1];
  if (!old) throw new InvalidArgumentError(`there is no Round ${quote(round)}`);
  const index = old.matches.findIndex((match, at) => tableOf(match, at) === table);
  if (index < 0) throw new InvalidArgumentError(`there is no table ${quote(table)}`, { round });
  if (!result.wins) throw new InvalidArgumentError('a Result needs "wins"', { round, table });

  const { seats, table: ownNumber } = old.matches[index]!;
  const match = { ...result, seats, ...(ownNumber !== undefined && { table }) };
  all[round - 1] = { ...old, matches: old.matches.with(index, match) };
  const cutRounds = all.splice(rounds.length);
  return checked(
    { ...record, rounds: all, ...(cut && { cut: { ...cut, rounds: cutRounds } }) },
    options,
  );
}

/** Fixes the seeds from the standings. `pairNextRound` pairs the cut from then on. */
export function startCut(
  record: TournamentRecord,
  size: number,
  options?: RulesetOption,
): TournamentRecord {
  const seeds = cutSeeds(record, size, options);
  const unreported = unreportedIn(record.rounds);
  if (unreported) throw unreported;
  if (record.cut?.rounds.length) throw new InvalidArgumentError('the cut is already under way');
  if (seeds.length < 2) throw new InvalidArgumentError('a cut needs two Participants or more');
  return { ...record, cut: { seeds, rounds: [] } };
}
