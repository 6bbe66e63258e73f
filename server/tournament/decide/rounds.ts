import { listedIn, type ParticipantId } from '../../../engine/index.ts';
import type { TournamentEvent } from '../../protocol/events.ts';
import { podForfeits, withForfeits } from '../../protocol/forfeits.ts';
import { bestOfIn, isDrawn, plannedRounds, runningRound } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import { freeTables } from '../../protocol/tables.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import { applyEvents } from '../apply/index.ts';
import { assigned, playedInCut } from '../field.ts';
import { numberPreview } from '../numbering.ts';
import { staleness } from '../proposals.ts';
import type { Tournament } from '../state.ts';
import { unlessRefused } from './attempt.ts';
import { requireNotCancelled, type Deciders } from './context.ts';
import { requireLatest, requirePreview, requireRunning } from './current-round.ts';
import { checkTables, pairing, requireExactly, requireNextStage } from './pairing.ts';
import { possibleResult } from './possible-results.ts';
import { roundFrom } from './set-aside.ts';

const TABLES_NAMED = 10;

/** Adds the Byes and losses given in advance, for those who have no other place in the Round. */
function withAssigned(tournament: Tournament, round: RoundView): RoundView {
  if (!isDrawn(tournament.view.settings, round.stage)) return round;
  const listed = new Set(listedIn(round));
  const given = (outcome: 'bye' | 'loss'): ParticipantId[] =>
    assigned(tournament, outcome).filter((id) => !listed.has(id));
  const losses = given('loss');
  return { ...round, byes: [...round.byes, ...given('bye')], ...(losses.length > 0 && { losses }) };
}

function starting(
  tournament: Tournament,
  paired: RoundView,
  cutSeeds: ParticipantId[] | null,
): TournamentEvent[] {
  const { view } = tournament;
  const round = withAssigned(tournament, paired);
  const number = view.rounds.length + 1;
  const started: TournamentEvent = { type: 'roundStarted', number, round, cutSeeds };
  const { system, swissRounds } = view.settings;
  if (system !== 'swiss' || swissRounds !== null) return [started];
  // From here on, Drops and latecomers must not change the number of Rounds.
  return [{ type: 'settingsChanged', changes: { swissRounds: plannedRounds(view) } }, started];
}

function refuseIfAny(code: 'results-missing' | 'results-disputed', matches: MatchView[]): void {
  if (matches.length === 0) return;
  const named = matches.slice(0, TABLES_NAMED).map(({ table }) => table);
  const tables = named.join(', ') + (matches.length > TABLES_NAMED ? ', …' : '');
  refuse(code, { count: matches.length, tables });
}

export const roundDeciders = {
  startRound(tournament, command, { now }) {
    const preview = requirePreview(tournament);
    if ((command.preview ?? preview.revision) !== preview.revision) refuse('preview-changed');
    if (staleness(tournament, preview)) refuse('preview-stale');

    const numbered = { ...preview, matches: numberPreview(tournament, preview) };
    const events = starting(tournament, roundFrom(tournament, numbered), preview.cutSeeds);

    const { roundLengthMs, mode } = tournament.view.settings;
    if (roundLengthMs !== null && mode === 'live') {
      const clock = command.holdClock ? { heldMs: roundLengthMs } : { endsAt: now + roundLengthMs };
      events.push({ type: 'clockSet', clock });
    }
    return events;
  },

  enterRound(tournament, command, { seed }) {
    const stage = requireNextStage(tournament);
    const number = tournament.view.rounds.length + 1;
    if (command.round && command.round !== number) {
      refuse('round-not-current', { round: command.round });
    }
    checkTables(tournament, command);
    // On paper any pairing goes, but a bracket only works with those who are still in it.
    const due = isDrawn(tournament.view.settings, stage)
      ? null
      : pairing(tournament, seed).proposal;
    if (due) requireExactly(tournament, command, listedIn(due));

    const kind = { stage, bestOf: bestOfIn(tournament.view.settings, stage) };
    const tables = freeTables(tournament.view.settings, command.matches.length);
    const played = playedInCut(tournament);
    const leavers = (seats: ParticipantId[]): ParticipantId[] =>
      podForfeits(tournament.view, stage, { seats }).filter((id) => !played.has(id));
    const matches = command.matches.map(({ seats, ...result }, i): MatchView => ({
      table: tables[i]!,
      seats,
      ...possibleResult(tournament, kind, seats, withForfeits(seats, result, leavers(seats))),
      status: 'final',
    }));
    const round: RoundView = { ...kind, status: 'running', matches, byes: command.byes };
    return [...starting(tournament, round, due?.cutSeeds ?? null), { type: 'roundEnded', number }];
  },

  endRound(tournament, { round, pairNext }, { seed }) {
    const { matches } = requireRunning(tournament, round);
    refuseIfAny(
      'results-disputed',
      matches.filter(({ status }) => status === 'disputed'),
    );
    refuseIfAny(
      'results-missing',
      matches.filter(({ wins }) => !wins),
    );
    const number = tournament.view.rounds.length;
    const events: TournamentEvent[] = [{ type: 'roundEnded', number }];
    // The Round ends even where nothing can follow it; the desk then offers to finish.
    const next = pairNext && unlessRefused(() => pairing(applyEvents(tournament, events), seed));
    return next ? [...events, next] : events;
  },

  takeBackRound(tournament, { round, results }) {
    requireNotCancelled(tournament);
    const number = tournament.view.rounds.length;
    if (number === 0) refuse('no-round');
    requireLatest(tournament, round);
    const running = runningRound(tournament.view);
    if (!running) return [{ type: 'roundReopened', number }];

    const count = running.matches.filter(({ wins }) => wins).length;
    if (count > 0 && results !== count) refuse('confirm-results', { count });
    return [{ type: 'roundTakenBack', number }];
  },
} satisfies Partial<Deciders>;
