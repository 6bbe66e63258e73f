import { checkFormat } from './check-record.ts';
import { InvalidArgumentError, quote } from './errors.ts';
import type { SystemId } from './play.ts';
import type { RulesetId } from './scoring/rulesets.ts';

export interface Structure {
  rounds: number;
  /** 0 for no cut. */
  cut: number;
}

export interface StructureQuery {
  ruleset: RulesetId;
  tableSize: number;
  system?: SystemId;
  participants: number;
}

function eliminationRounds(participants: number, tableSize: number): number {
  let rounds = 1;
  while (tableSize ** rounds < participants) rounds++;
  return rounds;
}

/** The usual number of Rounds and size of cut. Round robin and elimination have no other. */
export function suggestStructure(query: StructureQuery): Structure {
  const { tableSize, system, participants } = query;
  const { suggestions } = checkFormat(query);
  if (!Number.isSafeInteger(participants) || participants < 0) {
    throw new InvalidArgumentError(`"participants" must be a count, not ${quote(participants)}`);
  }
  if (system === 'round-robin') return { rounds: roundsWithoutRematch(participants, 2), cut: 0 };
  const row = suggestions.find(([from]) => participants >= from);
  if (!row || system === 'single-elimination') {
    return { rounds: eliminationRounds(participants, tableSize), cut: 0 };
  }
  const [, rounds, cut] = row;
  if (tableSize === 2 || tableSize === 4) return { rounds, cut };
  // The pod tables are written for four Seats; other pods cut to one final.
  return { rounds, cut: participants >= 2 * tableSize ? tableSize : 0 };
}

/** The sizes of cut worth offering. In each, every table is full. */
export function cutSizes(tableSize: number): number[] {
  const pods: Record<number, number[]> = {
    3: [3, 5, 7, 9, 27],
    4: [4, 7, 10, 13, 16, 40, 64],
    5: [5, 9, 13, 17, 21, 25],
  };
  return pods[tableSize] ?? [2, 4, 8, 16, 32, 64];
}

/** The most Rounds that a field has opponents for. In pods Swiss may repeat somebody sooner. */
export function roundsWithoutRematch(participants: number, tableSize: number): number {
  if (tableSize === 2) return Math.max(1, participants - 1 + (participants % 2));
  // With fewer tables than Seats, two from one table must sit together again in Round 2.
  if (participants <= tableSize * (tableSize - 1)) return 1;
  return Math.floor((participants - 1) / (tableSize - 1));
}
