import { checkRecord, type RulesetOption } from '../check-record.ts';
import type { ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import type { StandingsOptions } from '../scoring/standings.ts';
import type { Bracket } from '../systems/system.ts';
import { poolsOf } from './pools.ts';

export interface DivisionBracket extends Bracket {
  division?: string;
}

export interface CutMismatch {
  /** The Round counts from 1, within the cut. */
  round: number;
  participants: ParticipantId[];
}

/** Returns the brackets of the cut or elimination: one, or one for each Division. */
export function brackets(record: TournamentRecord, options?: RulesetOption): DivisionBracket[] {
  const { phase, numbers } = checkRecord(record, options);
  const { bracket: draw, field } = phase.system;
  if (!draw || !field) return [];
  return poolsOf(record, phase).map((pool) => {
    const drawn: DivisionBracket = draw(pool);
    const [first] = field(pool);
    const division = first && record.participants[numbers.get(first)!]!.division;
    if (division) drawn.division = division;
    return drawn;
  });
}

/**
 * Returns every Round of the cut or elimination, also those to come, with its slots in bracket
 * order.
 */
export const bracket = (
  record: TournamentRecord,
  options?: StandingsOptions,
): DivisionBracket | undefined =>
  brackets(record, options).find(({ division }) => (options?.division ?? division) === division);

/**
 * Returns the last one left in the cut or elimination. A final that everybody forfeits leaves none.
 */
export const champion = (
  record: TournamentRecord,
  options?: StandingsOptions,
): ParticipantId | undefined => bracket(record, options)?.champion;

/**
 * Returns the Rounds of the cut or elimination in which somebody plays although the Results do not
 * put them there.
 */
export const cutMismatches = (record: TournamentRecord, options?: RulesetOption): CutMismatch[] =>
  brackets(record, options).flatMap(({ rounds }) =>
    rounds.flatMap(({ misplaced }, r) =>
      misplaced.length > 0 ? { round: r + 1, participants: misplaced } : [],
    ),
  );
