import { checkRecord, type CheckedRecord, type RulesetOption } from '../check-record.ts';
import { tableOf } from '../check-rounds.ts';
import { TournamentFinishedError, UnreportedRoundError } from '../errors.ts';
import type { Round } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { poolsToPair } from './phases.ts';

/** Returns the error for the first Match that has no Result, if there is one. */
export function unreportedIn(rounds: Round[], cut = false): UnreportedRoundError | undefined {
  for (let r = 0; r < rounds.length; r++) {
    const { matches } = rounds[r]!;
    const index = matches.findIndex(({ wins }) => wins === undefined);
    if (index < 0) continue;
    const where = { ...(cut && { cut }), round: r + 1, table: tableOf(matches[index]!, index) };
    return new UnreportedRoundError('this Match has no Result yet', where);
  }
  return undefined;
}

/** Returns the reason why the current Phase has no next Round to pair, if there is one. */
export function obstacleTo({
  record,
  phase,
}: CheckedRecord): UnreportedRoundError | TournamentFinishedError | undefined {
  const { system, isCut, played } = phase;
  const unreported =
    isCut && played.length > 0 ? unreportedIn(played, true) : unreportedIn(record.rounds);
  if (unreported || poolsToPair(record, phase).length > 0) return unreported;
  if (system.bracket) {
    return new TournamentFinishedError(
      `the ${isCut ? 'cut' : 'elimination'} is over: fewer than two Participants are left in it`,
    );
  }
  const more = system.roundsFor ? '' : ' or raise "swissRounds"';
  const way = record.phases ? 'open the next Phase' : `start a cut${more}`;
  const last = record.rounds.length;
  return new TournamentFinishedError(`Round ${last} was the last one planned: ${way} to go on`);
}

/**
 * Tells whether every Round of the current Phase has its Results. A Swiss of no set length never
 * has.
 */
export const isFinished = (record: TournamentRecord, options?: RulesetOption): boolean =>
  obstacleTo(checkRecord(record, options)) instanceof TournamentFinishedError;
