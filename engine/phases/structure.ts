import { checkFormat } from '../check-record.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import type { Ruleset } from '../scoring/ruleset.ts';
import type { RulesetId } from '../scoring/rulesets.ts';
import { eliminationRounds } from '../systems/elimination/index.ts';
import { roundRobinRounds } from '../systems/round-robin/index.ts';
import { systems, type SystemId } from '../systems/index.ts';

export interface Structure {
  rounds: number;
  /** The size of the cut is 0 if there is none. */
  cut: number;
}

export interface StructureQuery {
  ruleset: RulesetId;
  tableSize: number;
  system?: SystemId;
  participants: number;
}

/** Returns what the Ruleset suggests for a Swiss of this size. */
export function usualStructure(
  { suggestions }: Ruleset,
  tableSize: number,
  participants: number,
): Structure {
  const row = suggestions.find(([from]) => participants >= from);
  if (!row) return { rounds: eliminationRounds(participants, tableSize), cut: 0 };
  const [, rounds, cut] = row;
  if (tableSize === 2 || tableSize === 4) return { rounds, cut };
  // The pod tables are written for four Seats; other pods cut to one final.
  return { rounds, cut: participants >= 2 * tableSize ? tableSize : 0 };
}

/**
 * Returns the usual number of Rounds and size of cut. A system that fixes its number of Rounds gets
 * that number and no cut.
 */
export function suggestStructure(query: StructureQuery): Structure {
  const { tableSize, system = 'swiss', participants } = query;
  const ruleset = checkFormat(query);
  if (!Number.isSafeInteger(participants) || participants < 0) {
    throw new InvalidArgumentError(`"participants" must be a count, not ${quote(participants)}`);
  }
  const rounds = systems[system].roundsFor?.(participants, tableSize);
  return rounds ? { rounds, cut: 0 } : usualStructure(ruleset, tableSize, participants);
}

/** Returns the sizes of cut worth offering, which are those that fill every table. */
export function cutSizes(tableSize: number): number[] {
  const pods: Record<number, number[]> = {
    3: [3, 5, 7, 9, 27],
    4: [4, 7, 10, 13, 16, 40, 64],
    5: [5, 9, 13, 17, 21, 25],
  };
  return pods[tableSize] ?? [2, 4, 8, 16, 32, 64];
}

/**
 * Returns the most Rounds that a field has opponents for. In pods Swiss may repeat somebody sooner.
 */
export function roundsWithoutRematch(participants: number, tableSize: number): number {
  if (tableSize === 2) return roundRobinRounds(participants);
  // With fewer tables than Seats, two from one table must sit together again in Round 2.
  if (participants <= tableSize * (tableSize - 1)) return 1;
  return Math.floor((participants - 1) / (tableSize - 1));
}
