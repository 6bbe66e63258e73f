import { checkChoice, checkDistinct, checkPhases, checkSystem, isCount } from './check-phases.ts';
import { checkRounds, isObject, type CheckedRounds, type Numbers } from './check-rounds.ts';
import {
  DuplicateParticipantError,
  InvalidArgumentError,
  InvalidRecordError,
  quote,
} from './errors.ts';
import { openPhases, type OpenPhase } from './phases/phases.ts';
import type { Cut, Participant } from './play.ts';
import type { TournamentRecord } from './record.ts';
import type { Column, Ruleset } from './scoring/ruleset.ts';
import { rulesetIds, rulesets } from './scoring/rulesets.ts';

const MAX_PARTICIPANTS = 20_000;

export interface RulesetOption {
  /**
   * `ruleset` is a Ruleset of your own, which is used in place of the one that the record names.
   */
  ruleset?: Ruleset;
}

export interface CheckedRecord extends CheckedRounds {
  record: TournamentRecord;
  ruleset: Ruleset;
  numbers: Numbers;
  /** `phases` holds the Phases that have opened. */
  phases: OpenPhase[];
  /** `phase` is the latest Phase that has opened. */
  phase: OpenPhase;
  /**
   * For each Phase of the plan, `pooled` holds the numbers of the players in its Pools, one Pool
   * after another.
   */
  pooled: (Uint16Array | undefined)[];
  /**
   * A caller that ranks the same Participants many times draws their lots once and keeps them here.
   */
  lots: Column | undefined;
}

type Format = Pick<TournamentRecord, 'ruleset' | 'tableSize' | 'system'>;

/** Returns the Ruleset of a format, once its Table size and system are known to fit. */
export function checkFormat({ ruleset: id, tableSize, system }: Format, own?: Ruleset): Ruleset {
  if (!own) checkChoice('ruleset', id, rulesetIds);
  const ruleset = own ?? rulesets[id];
  checkChoice('tableSize', tableSize, ruleset.tableSizes);
  if (system !== undefined) checkSystem(system, tableSize);
  return ruleset;
}

const isListOfText = (list: unknown): boolean =>
  Array.isArray(list) && list.every((item) => typeof item === 'string');

function checkSettings(record: TournamentRecord): void {
  const { seed, swissRounds, pairingOrder, firstRound, divisions } = record;
  if (typeof seed !== 'string') {
    throw new InvalidRecordError(`"seed" must be text, but is ${quote(seed)}`);
  }
  if (swissRounds !== undefined && !isCount(swissRounds)) {
    throw new InvalidRecordError(`"swissRounds" must be a whole number, not ${quote(swissRounds)}`);
  }
  if (divisions !== undefined && !isListOfText(divisions)) {
    throw new InvalidRecordError('"divisions" must be a list of names');
  }
  if (pairingOrder !== undefined) {
    checkChoice('pairingOrder', pairingOrder, ['random', 'rank', 'tiebreakers']);
  }
  if (firstRound !== undefined) checkChoice('firstRound', firstRound, ['random', 'seeded']);
}

function participantProblem(participant: Participant): string | undefined {
  if (typeof participant?.id !== 'string' || participant.id === '')
    return 'needs an "id" that is text';
  const { dropped, disqualified, absent, division, group, members } = participant;
  if (dropped !== undefined && typeof dropped !== 'boolean')
    return 'has a "dropped" that is not true or false';
  if (disqualified !== undefined && typeof disqualified !== 'boolean')
    return 'has a "disqualified" that is not true or false';
  if (group !== undefined && typeof group !== 'string') return 'has a "group" that is not text';
  if (absent !== undefined && typeof absent !== 'boolean')
    return 'has an "absent" that is not true or false';
  if (division !== undefined && typeof division !== 'string')
    return 'has a "division" that is not text';
  return members === undefined || isListOfText(members)
    ? undefined
    : 'has "members" that are not a list of names';
}

function numberParticipants(participants: Participant[]): Numbers {
  if (!Array.isArray(participants) || participants.length > MAX_PARTICIPANTS) {
    throw new InvalidRecordError(`"participants" must be a list of at most ${MAX_PARTICIPANTS}`);
  }
  const numbers: Numbers = new Map();
  for (let number = 0; number < participants.length; number++) {
    const participant = participants[number]!;
    const problem = participantProblem(participant);
    if (problem) throw new InvalidRecordError(`Participant ${number + 1} ${problem}`);
    const { id } = participant;
    if (numbers.set(id, number).size === number) {
      throw new DuplicateParticipantError(`two Participants have the id ${quote(id)}`, {
        participant: id,
      });
    }
  }
  return numbers;
}

function checkCut(cut: Cut, numbers: Numbers): void {
  if (!isObject(cut) || !Array.isArray(cut.seeds)) {
    throw new InvalidRecordError('"cut" needs "seeds", a list of ids');
  }
  checkDistinct([cut.seeds], numbers, 'seeded twice in the cut', { cut: true });
  checkRounds(cut.rounds, numbers, { cut: true });
}

/** Checks a seed that is passed as an option, which the check of the record does not cover. */
export function checkSeed(seed: string): string {
  if (typeof seed === 'string') return seed;
  throw new InvalidArgumentError(`"seed" must be text, but is ${quote(seed)}`);
}

/** Every public function starts here, since a record may be any JSON. */
export function checkRecord(record: TournamentRecord, options?: RulesetOption): CheckedRecord {
  if (!isObject(record)) {
    throw new InvalidRecordError(`a record must be an object, but this is ${quote(record)}`);
  }
  const ruleset = checkFormat(record, options?.ruleset);
  checkSettings(record);
  const numbers = numberParticipants(record.participants);
  const { listed, listedCount, mostOpponents } = checkRounds(record.rounds, numbers);
  if (record.cut !== undefined) checkCut(record.cut, numbers);
  const pooled = checkPhases(record, numbers);
  const phases = openPhases(record);
  const phase = phases[phases.length - 1]!;
  return {
    record,
    ruleset,
    numbers,
    listed,
    listedCount,
    mostOpponents,
    phases,
    phase,
    pooled,
    lots: undefined,
  };
}
