import { checkRecord, type RulesetOption } from '../check-record.ts';
import { tableOf } from '../check-rounds.ts';
import { knockoutOf, type Knockout } from '../cut/knockout.ts';
import { isKnown } from '../cut/seeding.ts';
import {
  TournamentFinishedError,
  UndecidedMatchError,
  UnreportedRoundError,
  type EngineError,
} from '../errors.ts';
import type { Round } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { plannedLength } from './round-robin.ts';

/** The error for the first Match that has no Result, if there is one. */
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

/** Why a checked record has no next Round to pair, if so. */
export function obstacleTo(
  record: TournamentRecord,
  knockout: Knockout | undefined,
): EngineError | undefined {
  if (knockout) {
    const { played, stages, isCut } = knockout;
    const round = played.length;
    const unreported =
      unreportedIn(played, isCut) ?? (round === 0 ? unreportedIn(record.rounds) : undefined);
    if (unreported) return unreported;
    const drawn = stages[round - 1]?.find(({ advancing }) => advancing && !isKnown(advancing));
    if (drawn) {
      const where = { ...(isCut && { cut: true }), round, table: drawn.table! };
      return new UndecidedMatchError('this Match is drawn, but somebody must advance', where);
    }
    if (round < stages.length) return undefined;
    return new TournamentFinishedError(
      `the ${isCut ? 'cut' : 'elimination'} is over: fewer than two Participants are left in it`,
    );
  }
  const unreported = unreportedIn(record.rounds);
  if (unreported) return unreported;
  const isRoundRobin = record.system === 'round-robin';
  const planned = plannedLength(record);
  if (planned === undefined || record.rounds.length < planned) return undefined;
  const way = isRoundRobin ? 'start a cut' : 'start a cut or raise "swissRounds"';
  return new TournamentFinishedError(`Round ${planned} was the last one planned: ${way} to go on`);
}

/** Whether every planned Round has its Results. A Swiss with no `swissRounds` never finishes. */
export function isFinished(record: TournamentRecord, options?: RulesetOption): boolean {
  checkRecord(record, options);
  return obstacleTo(record, knockoutOf(record)) instanceof TournamentFinishedError;
}
