import { isObject, numberOf, type Numbers } from './check-rounds.ts';
import { column } from './columns.ts';
import { DuplicateParticipantError, InvalidRecordError, quote } from './errors.ts';
import type { EntryRule, Opening, ParticipantId, Pooling } from './play.ts';
import type { Phase, TournamentRecord } from './record.ts';
import { systemIds, systems, type SystemId } from './systems/index.ts';

const MAX_PHASES = 32;

export const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;

export function checkChoice<T>(name: string, value: T, choices: readonly T[]): void {
  if (choices.includes(value)) return;
  const allowed = choices.length > 1 ? `one of ${choices.join(', ')}` : String(choices[0]);
  throw new InvalidRecordError(`"${name}" must be ${allowed}, but is ${quote(value)}`);
}

const nameOf = (system: SystemId): string => system.replaceAll('-', ' ');

export function checkSystem(system: SystemId, tableSize: number): void {
  checkChoice('system', system, systemIds);
  if (tableSize === 2 || systems[system].allows.pods) return;
  throw new InvalidRecordError(`a ${nameOf(system)} is one-on-one, so "tableSize" must be 2`);
}

/**
 * Returns the numbers of everybody in `lists`. `what` ends the error message that names somebody
 * who is listed twice.
 */
export function checkDistinct(
  lists: ParticipantId[][],
  numbers: Numbers,
  what: string,
  where: { cut?: true } = {},
): Uint16Array {
  const seen = column(Uint8Array, numbers.size);
  const listed = column(Uint16Array, numbers.size);
  let count = 0;
  for (const ids of lists) {
    for (const id of ids) {
      const number = numberOf(numbers, id, where);
      if (seen[number]!++ > 0)
        throw new DuplicateParticipantError(`${quote(id)} is ${what}`, {
          ...where,
          participant: id,
        });
      listed[count++] = number;
    }
  }
  return listed;
}

export const isEntryRule = (rule: EntryRule): boolean =>
  isObject(rule) && ('top' in rule ? isCount(rule.top) : Number.isFinite(rule.points));

const isPooling = (pools: Pooling): boolean =>
  typeof pools === 'string'
    ? pools === 'draft' || pools === 'flights'
    : isCount(pools?.groups) && pools.groups > 0;

function isOpening(opening: Opening): boolean {
  if (!isObject(opening)) return false;
  const { after, entrants = [], pools = [], poolRounds = [] } = opening;
  return (
    isCount(after) &&
    [entrants, pools, poolRounds].every(Array.isArray) &&
    pools.every(Array.isArray) &&
    poolRounds.every((rounds) => rounds === null || isCount(rounds))
  );
}

function problemOf({ system, rounds, entry, pools, opening }: Phase): string | undefined {
  if (rounds !== undefined && !isCount(rounds)) return 'has "rounds" that are no whole number';
  if (entry !== undefined && !isEntryRule(entry)) return 'needs "top" or "points" in its "entry"';
  if (pools !== undefined && !isPooling(pools)) return 'has "pools" of an unknown kind';
  const kind = typeof pools === 'object' ? 'groups' : pools;
  if (kind && !systems[system].allows.pools.includes(kind))
    return `is a ${nameOf(system)}, which cannot be played in ${kind}`;
  if (opening !== undefined && !isOpening(opening)) return 'has a broken "opening"';
  return undefined;
}

function problemOfOrder(phases: Phase[], index: number, roundCount: number): string | undefined {
  const [before, { opening }] = [phases[index - 1], phases[index]!];
  if (before && systems[before.system].bracket) return 'follows an elimination';
  if (!opening) return undefined;
  const earliest = index <= 1 ? 0 : (before?.opening?.after ?? Infinity);
  const latest = before ? roundCount : 0;
  return earliest <= opening.after && opening.after <= latest
    ? undefined
    : 'opens before the Phase ahead of it, or after the last Round';
}

/** Gives the numbers of those in each Phase's Pools. */
export function checkPhases(
  { phases, rounds, tableSize }: TournamentRecord,
  numbers: Numbers,
): (Uint16Array | undefined)[] {
  if (phases === undefined) return [];
  if (!Array.isArray(phases) || phases.length === 0 || phases.length > MAX_PHASES) {
    throw new InvalidRecordError(`"phases" must be a list of 1 to ${MAX_PHASES} Phases`);
  }
  return phases.map((phase, index) => {
    checkSystem(phase?.system, tableSize);
    const problem = problemOf(phase) ?? problemOfOrder(phases, index, rounds.length);
    if (problem) throw new InvalidRecordError(`Phase ${index + 1} ${problem}`);
    const { entrants, pools } = phase.opening ?? {};
    if (entrants) checkDistinct([entrants], numbers, `an entrant of Phase ${index + 1} twice`);
    return pools && checkDistinct(pools, numbers, `in two Pools of Phase ${index + 1}`);
  });
}
