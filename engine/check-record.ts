import {
  checkRounds,
  isObject,
  numberOf,
  type CheckedRounds,
  type Numbers,
} from './check-rounds.ts';
import { DuplicateParticipantError, InvalidRecordError, quote } from './errors.ts';
import { systemIds, type Cut, type Participant } from './play.ts';
import type { TournamentRecord } from './record.ts';
import type { Ruleset } from './scoring/ruleset.ts';
import { rulesetIds, rulesets } from './scoring/rulesets.ts';

const MAX_PARTICIPANTS = 20_000;

export interface RulesetOption {
  /** A Ruleset of your own, in place of the one that the record names. */
  ruleset?: Ruleset;
}

export interface CheckedRecord extends CheckedRounds {
  record: TournamentRecord;
  ruleset: Ruleset;
  numbers: Numbers;
}

function checkChoice<T>(name: string, value: T, choices: readonly T[]): void {
  if (choices.includes(value)) return;
  const allowed = choices.length > 1 ? `one of ${choices.join(', ')}` : String(choices[0]);
  throw new InvalidRecordError(`"${name}" must be ${allowed}, but is ${quote(value)}`);
}

type Format = Pick<TournamentRecord, 'ruleset' | 'tableSize' | 'system'>;

/** The Ruleset of a format, once its Table size and system are known to fit. */
export function checkFormat({ ruleset: id, tableSize, system }: Format, own?: Ruleset): Ruleset {
  if (!own) checkChoice('ruleset', id, rulesetIds);
  const ruleset = own ?? rulesets[id];
  checkChoice('tableSize', tableSize, ruleset.tableSizes);
  if (system !== undefined) {
    checkChoice('system', system, systemIds);
  }
  if (system === 'round-robin' && tableSize !== 2) {
    throw new InvalidRecordError('a round robin is one-on-one, so "tableSize" must be 2');
  }
  return ruleset;
}

function checkSettings({ seed, swissRounds, pairingOrder, firstRound }: TournamentRecord): void {
  if (typeof seed !== 'string') {
    throw new InvalidRecordError(`"seed" must be text, but is ${quote(seed)}`);
  }
  if (swissRounds !== undefined && !(Number.isInteger(swissRounds) && swissRounds >= 0)) {
    throw new InvalidRecordError(`"swissRounds" must be a whole number, not ${quote(swissRounds)}`);
  }
  if (pairingOrder !== undefined) {
    checkChoice('pairingOrder', pairingOrder, ['random', 'rank', 'tiebreakers']);
  }
  if (firstRound !== undefined) checkChoice('firstRound', firstRound, ['random', 'seeded']);
}

function participantProblem(participant: Participant): string | undefined {
  if (typeof participant?.id !== 'string' || participant.id === '')
    return 'needs an "id" that is text';
  const { dropped, disqualified, group, members } = participant;
  if (dropped !== undefined && typeof dropped !== 'boolean')
    return 'has a "dropped" that is not true or false';
  if (disqualified !== undefined && typeof disqualified !== 'boolean')
    return 'has a "disqualified" that is not true or false';
  if (group !== undefined && typeof group !== 'string') return 'has a "group" that is not text';
  if (members === undefined) return undefined;
  const named = Array.isArray(members) && members.every((member) => typeof member === 'string');
  return named ? undefined : 'has "members" that are not a list of names';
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
  const seeded = new Set<number>();
  for (const id of cut.seeds) {
    const number = numberOf(numbers, id, { cut: true });
    if (seeded.has(number)) {
      const where = { cut: true, participant: id };
      throw new DuplicateParticipantError(`${quote(id)} is seeded twice in the cut`, where);
    }
    seeded.add(number);
  }
  checkRounds(cut.rounds, numbers, { cut: true });
}

/** Every public function starts here, since a record may be any JSON. */
export function checkRecord(record: TournamentRecord, options?: RulesetOption): CheckedRecord {
  if (!isObject(record)) {
    throw new InvalidRecordError(`a record must be an object, but this is ${quote(record)}`);
  }
  const ruleset = checkFormat(record, options?.ruleset);
  checkSettings(record);
  const numbers = numberParticipants(record.participants);
  const { listed, mostOpponents } = checkRounds(record.rounds, numbers);
  if (record.cut !== undefined) checkCut(record.cut, numbers);
  return { record, ruleset, numbers, listed, mostOpponents };
}
