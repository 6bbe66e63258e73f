import type { ParticipantId, Result } from '../../../engine/index.ts';
import type { TournamentEvent } from '../events.ts';
import { podForfeits, withForfeits } from '../view/forfeits.ts';
import { ignoredGameLoss } from '../view/game-losses.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView, Report, RoundView } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { naming, ownParticipant, type Deciders } from '../decision.ts';
import { requireImpartial } from '../judging/impartial.ts';
import { matchAt, ownMatch, requireRunning, type MatchRef } from '../rounds/guards.ts';
import { possibleResult, resultOf, sameResult } from './possible.ts';

type Reported = MatchView & Report;

const isReported = (match: MatchView): match is Reported => match.wins !== undefined;

const reportOf = (match: Reported, status: Report['status']): Report => ({
  ...resultOf(match),
  status,
  by: match.by,
});

function reportable(
  tournament: Tournament,
  by: ParticipantId,
  { seen, ...at }: MatchRef & { seen?: Result },
): [RoundView, MatchView] {
  const [round, match] = ownMatch(tournament, by, at);
  if (match.status === 'final') refuse('result-is-final');
  // A yes or a no to one report says nothing about the one that has replaced it.
  const stands = (report: Result): boolean =>
    isReported(match) && sameResult(match, { ...report, forfeits: match.forfeits }, round.bestOf);
  if (seen && !stands(seen)) refuse('report-changed');
  return [round, match];
}

const leavers = ({ view }: Tournament, { phase }: RoundView, match: MatchView): ParticipantId[] =>
  match.wins ? [] : podForfeits(view, phase, match);

function requireGameLosses(tournament: Tournament, match: MatchView, result: Result): void {
  const loser = ignoredGameLoss(match, result);
  if (loser) refuse('against-game-loss', naming(tournament, loser));
}

function dispute(
  match: Reported,
  round: number,
  objection: { by: ParticipantId; result?: Result },
): TournamentEvent[] {
  // The one who disputes may still add, or mend, their own version.
  if (match.objection && match.objection.by !== objection.by) refuse('result-is-disputed');
  const report = { ...reportOf(match, 'disputed'), objection };
  return [{ type: 'resultDisputed', round, table: match.table, seats: match.seats, report }];
}

export const resultDeciders = {
  reportResult(tournament, command, context) {
    const by = ownParticipant(context);
    const [round, match] = reportable(tournament, by, command);
    const at = { round: command.round, table: match.table, seats: match.seats };
    const forfeits = match.forfeits ?? leavers(tournament, round, match);
    const result = possibleResult(tournament, round, match.seats, { ...command, forfeits });
    requireGameLosses(tournament, match, result);
    const gone = match.seats.find((id, seat) => forfeits.includes(id) && result.wins[seat]);
    if (gone) refuse('already-dropped', naming(tournament, gone));

    if (!isReported(match) || (match.status === 'reported' && match.by === by)) {
      return [{ type: 'resultReported', ...at, report: { ...result, status: 'reported', by } }];
    }
    // Two players often report at once, each without having seen the other's report.
    if (!sameResult(match, result, round.bestOf)) return dispute(match, at.round, { by, result });
    if (match.objection && match.objection.by !== by) refuse('result-is-disputed');
    return [{ type: 'resultConfirmed', ...at, report: reportOf(match, 'confirmed') }];
  },

  disputeResult(tournament, command, context) {
    const by = ownParticipant(context);
    const [, match] = reportable(tournament, by, command);
    if (!isReported(match) || match.by === by) refuse('nothing-to-dispute');
    if (match.objection) refuse('result-is-disputed');
    return dispute(match, command.round, { by });
  },

  setResult(tournament, command, context) {
    const [round, match] = matchAt(tournament, command);
    requireImpartial(context, match.seats);
    const claimed = withForfeits(match.seats, command, leavers(tournament, round, match));
    const result = possibleResult(tournament, round, match.seats, claimed);
    requireGameLosses(tournament, match, result);
    const report: Report = { ...result, status: 'final' };
    const at = { round: command.round, table: match.table, seats: match.seats };
    // Whoever sets the Result has been to the table, so no other Judge should walk there.
    const answered =
      match.calledAt === undefined ? [] : [{ type: 'judgeCallClosed', ...at } as const];
    return [{ type: 'resultSet', ...at, report }, ...answered];
  },

  clearResult(tournament, { round, table }, context) {
    requireRunning(tournament, round);
    const [, { seats }] = matchAt(tournament, { round, table });
    requireImpartial(context, seats);
    return [{ type: 'resultCleared', round, table, seats }];
  },
} satisfies Partial<Deciders>;
