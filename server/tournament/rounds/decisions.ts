import { listedIn, type Opening } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Clock, MatchView } from '../../protocol/view.ts';
import { applyEvents } from '../apply.ts';
import { naming, requireNotCancelled, unlessRefused, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { nextOpening } from '../phases/opening.ts';
import { draftAhead, podsOnPaper } from '../phases/seats.ts';
import { possibleResult } from '../results/possible.ts';
import { isAwaited } from '../roster/expected.ts';
import type { Tournament } from '../state.ts';
import type { StoredMatch, StoredRound, Tables } from '../stored.ts';
import { podForfeits, withForfeits } from '../view/forfeits.ts';
import { lengthOf } from '../view/lengths.ts';
import { hasOwnResult } from '../view/matches.ts';
import { hasOpenLength, phaseAt, takesLatecomers } from '../view/plan.ts';
import { runningRound, timeLeftMs } from '../view/progress.ts';
import { withOpening } from '../view/record.ts';
import { changeOfRounds } from '../view/settings.ts';
import { freeTables } from '../view/tables.ts';
import { fitted } from './by-hand.ts';
import { requireLatest, requireRunning } from './guards.ts';
import { numberPreview } from './numbering.ts';
import {
  checkTables,
  openingNow,
  pairing,
  requireCurrentPreview,
  requireNextPhase,
} from './pairing.ts';
import { requireInRange } from './range.ts';
import { returningClock, roundFrom, takenBack, withAssigned } from './set-aside.ts';

const TABLES_NAMED = 10;

function starting(
  tournament: Tournament,
  round: StoredRound,
  opening?: Opening,
): TournamentEvent[] {
  const { view } = tournament;
  const { phase } = round;
  const started = { type: 'roundStarted', number: view.rounds.length + 1, round, opening } as const;
  if (!hasOpenLength(view, phase) || phaseAt(view, phase).rounds !== undefined) return [started];
  // From here on, Drops and latecomers must not change the number of Rounds.
  const rounds = lengthOf(withOpening(view, opening), phase, listedIn(round).length);
  return [
    { type: 'settingsChanged', changes: changeOfRounds(view.settings, phase, rounds) },
    { ...started, roundsByTurnout: rounds },
  ];
}

function clockFor(
  tournament: Tournament,
  round: StoredRound,
  isHeld: boolean,
  now: number,
): Clock | null {
  const { view } = tournament;
  const { roundLengthMs } = phaseAt(view, round.phase);
  if (roundLengthMs === null || view.settings.mode !== 'live') return null;
  const clock = returningClock(tournament, round) ?? { endsAt: now + roundLengthMs };
  return isHeld ? { heldMs: timeLeftMs(clock, now) } : clock;
}

/** On paper any pairing goes, so whoever played a Phase's first Round has entered that Phase. */
function openingOnPaper(
  tournament: Tournament,
  phase: number,
  tables: Tables,
  seed: string,
): Opening | undefined {
  const listed = listedIn(tables);
  const proposed = nextOpening(tournament, { seed, earlier: tournament.preview?.opening });
  const draft = proposed && draftAhead(tournament, phase, proposed);
  const opening = draft ? { ...draft, pools: podsOnPaper(draft.pools, tables) } : proposed;
  if (opening?.entrants)
    return { ...opening, entrants: [...new Set([...opening.entrants, ...listed])] };
  const entrants = tournament.view.openings[phase]?.entrants;
  const isIn = entrants && new Set(entrants);
  const stranger = isIn && listed.find((id) => !isIn.has(id));
  return stranger ? refuse('not-in-round', naming(tournament, stranger)) : opening;
}

function refuseIfAny(code: 'results-missing' | 'results-disputed', matches: MatchView[]): void {
  if (matches.length === 0) return;
  const named = matches.slice(0, TABLES_NAMED).map(({ table }) => table);
  const tables = named.join(', ') + (matches.length > TABLES_NAMED ? ', …' : '');
  refuse(code, { count: matches.length, tables });
}

/** The number of Rounds follows the turnout again, unless an Organizer has set another since. */
function reopeningLength({ view, roundsByTurnout }: Tournament, phase: number): TournamentEvent[] {
  const isFirst = view.openings[phase]?.after === view.rounds.length - 1;
  const byTurnout = roundsByTurnout[phase];
  return isFirst && byTurnout && byTurnout === phaseAt(view, phase).rounds
    ? [{ type: 'settingsChanged', changes: changeOfRounds(view.settings, phase, null) }]
    : [];
}

export const roundDeciders = {
  startRound(tournament, command, { now }) {
    const preview = requireCurrentPreview(tournament, command.preview);
    const round = roundFrom(tournament, {
      ...preview,
      matches: numberPreview(tournament, preview),
    });
    requireInRange(tournament, round.matches);
    const events = starting(tournament, round, openingNow(tournament, preview));
    const clock = clockFor(tournament, round, command.holdClock ?? false, now);
    return clock ? [...events, { type: 'clockSet', clock }] : events;
  },

  enterRound(tournament, command, { seed }) {
    const phase = requireNextPhase(tournament);
    const { view, preview } = tournament;
    const number = view.rounds.length + 1;
    if (command.round && command.round !== number)
      refuse('round-not-current', { round: command.round });
    checkTables(tournament, command);
    // A schedule or a bracket only works with those who are still in it.
    const hasOpenField = takesLatecomers(view, phase);
    const due = hasOpenField ? undefined : pairing(tournament, seed, preview?.opening).proposal;
    const entered = due ? fitted(tournament, due, command) : command.matches;
    const opening = due ? due.opening : openingOnPaper(tournament, phase, command, seed);

    const { stage, bestOf } = phaseAt(view, phase);
    const tables = freeTables(view.settings, entered.length);
    const earlier = takenBack(tournament).flatMap(({ matches }) => matches.filter(hasOwnResult));
    const played = new Set(
      earlier.flatMap(({ seats, forfeits }) => seats.filter((id) => !forfeits?.includes(id))),
    );
    const matches = entered.map((match, i): StoredMatch => {
      const { seats, slot } = match as StoredMatch;
      const leavers = podForfeits(view, phase, { seats }).filter((id) => !played.has(id));
      const result = possibleResult(
        tournament,
        { phase, bestOf },
        seats,
        withForfeits(seats, match, leavers),
      );
      return {
        table: tables[i]!,
        seats,
        ...(slot !== undefined && { slot }),
        ...result,
        status: 'final',
      };
    });
    const round = { phase, stage, status: 'running', bestOf, matches, byes: command.byes } as const;
    const started = starting(tournament, withAssigned(tournament, round), opening);
    // Whoever has played on paper is plainly here.
    const participants = matches
      .flatMap(({ seats, forfeits }) => seats.filter((id) => !forfeits?.includes(id)))
      .concat(command.byes)
      .filter((id) => isAwaited(tournament, tournament.details[id]!));
    if (participants.length > 0)
      started.push({ type: 'checkedInSet', participants, checkedIn: true });
    return [...started, { type: 'roundEnded', number }];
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
    const { view } = tournament;
    const number = view.rounds.length;
    if (view.openings.at(-1)?.after === number) {
      requireLatest(tournament, round === number + 1 ? undefined : round);
      return [{ type: 'poolsTakenBack', phase: view.openings.length - 1 }];
    }
    if (number === 0) refuse('no-round');
    requireLatest(tournament, round);
    const running = runningRound(view);
    if (!running) return [{ type: 'roundReopened', number }];
    const count = running.matches.filter(({ wins }) => wins).length;
    if (count > 0 && results !== count) refuse('confirm-results', { count });
    return [{ type: 'roundTakenBack', number }, ...reopeningLength(tournament, running.phase)];
  },
} satisfies Partial<Deciders>;
