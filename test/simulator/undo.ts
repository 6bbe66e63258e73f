import assert from 'node:assert/strict';
import { listedIn } from '../../engine/index.ts';
import { LIMITS } from '../../server/protocol/limits.ts';
import { deskOf } from '../../server/tournament/desk.ts';
import { isAwaited, owesFee } from '../../server/tournament/roster/expected.ts';
import { isSoldOut } from '../../server/tournament/view/door.ts';
import { lengthOf, phaseOfRound } from '../../server/tournament/view/lengths.ts';
import { isLostByPenalty } from '../../server/tournament/view/losses.ts';
import { isAutomaticForfeit } from '../../server/tournament/view/matches.ts';
import { takesLatecomers } from '../../server/tournament/view/plan.ts';
import {
  droppedIds,
  isOver,
  roundInPlay,
  runningRound,
} from '../../server/tournament/view/progress.ts';

const sorted = (ids) => ids?.toSorted();

/** All that a screen shows, but for what counts changes or only remarks on how it came about. */
function shown(tournament, { withPreview = true, withClock = true } = {}) {
  const { version, rounds, clock, ...view } = tournament.view;
  const { preview, repair, corrected, playingOn, ...desk } = deskOf(tournament, '');
  const { revision, resultsChanged, isWorthKeeping, isAsPlayed, ...pairing } = preview ?? {};
  const { matches, byes, notes, lost, ...paired } = pairing;
  const tables = matches?.map(({ table, seats }) => `${table}: ${sorted(seats)}`);
  return JSON.parse(
    JSON.stringify({
      ...view,
      returning: view.returning.filter((id) => droppedIds(tournament.view).has(id)),
      rounds: rounds.map((round) => ({
        ...round,
        byes: sorted(round.byes),
        losses: sorted(round.losses),
      })),
      judged: [tournament.penalties, tournament.notes],
      clock: withClock && clock,
      // Starting a Round replaces the Byes that were set aside, which `checkNothingLost` counts.
      // What was given for a Round that has started shows in the Round itself.
      desk: {
        ...desk,
        assigned: desk.assigned.filter(({ round }) => round > rounds.length),
        unseated: sorted(desk.unseated),
        version: 0,
        // It depends on what the preview brings back.
        obstacle: withPreview && desk.obstacle,
        setAside: { ...desk.setAside, participants: [] },
      },
      preview: withPreview && {
        ...paired,
        lost: lost?.filter(({ seats }) => seats[1]),
        tables: sorted(tables),
        byes: sorted(byes),
      },
    }),
  );
}

const resultsIn = ({ view }) => view.rounds.at(-1)?.matches.filter(({ wins }) => wins).length;

const takeBack = (after) => ({ type: 'takeBackRound', results: resultsIn(after) });

/** By type, the command that undoes one, where the state before it allows an exact undo. */
function undoOf(before, command, { tournament: after, participant: sender }) {
  const { view, details, preview } = before;
  const { participant = sender, round, table } = command;
  const [who, own] = [view.participants.find(({ id }) => id === participant), details[participant]];
  const running = roundInPlay(view);
  const match = view.rounds[round - 1]?.matches.find((one) => one.table === table);
  const isSeated = running?.matches.some(({ seats, wins }) => !wins && seats.includes(participant));
  const reinstate = view.status !== 'registration' &&
    !who?.disqualified && { type: 'reinstateParticipant', participant };
  const letPlay = !who?.dropped &&
    !who?.disqualified &&
    isSeated && { type: 'letPlay', round: view.rounds.length, participant };
  const added = after.view.participants.slice(view.participants.length).map(({ id }) => id);
  const hasOneFee =
    new Set(command.participants?.map((id) => Boolean(details[id]?.paid))).size === 1;
  return {
    addGuests: { type: 'removeParticipants', participants: added },
    drop: reinstate,
    dropParticipant: reinstate,
    markNoShow: letPlay,
    disqualify: command.disqualified && letPlay,
    setPaid: hasOneFee &&
      command.type === 'setPaid' && {
        ...command,
        paid: Boolean(details[command.participants[0]].paid),
      },
    sitOut: { ...command, out: Boolean(own?.sitsOut?.includes(view.rounds.length + 1)) },
    fixTable: { ...command, table: own?.table ?? null },
    assignOutcome: !(
      view.rounds[round - 1] && listedIn(view.rounds[round - 1]).includes(participant)
    ) && {
      ...command,
      outcome: view.rounds[round - 1] ? null : (own?.assigned?.[round] ?? null),
    },
    issuePenalty: { type: 'withdrawPenalty', penaltyId: after.counters.penalty },
    addNote: { type: 'removeNote', noteId: after.counters.note },
    dropParticipants: command.participants?.every((id) =>
      view.participants.some((one) => one.id === id && !one.dropped && !one.disqualified),
    ) && { ...command, type: 'reinstateParticipants' },
    seatMeeting: !view.participants.some((one) => one.meetingTable) && { type: 'endMeeting' },
    pairRound: !preview && { type: 'discardPreview' },
    swapInPreview: command,
    postPools: preview?.opening && takeBack(after),
    startRound: takeBack(after),
    endRound: takeBack(after),
    takeBackRound: running
      ? { type: 'startRound' }
      : !deskOf(before, '').finishedEarly && runningRound(after.view) && { type: 'endRound' },
    cancelTournament: !isOver(view) && { type: 'reopenTournament' },
    finishTournament: { type: 'reopenTournament' },
    setResult: running &&
      round === view.rounds.length &&
      !match?.wins &&
      match?.calledAt === undefined && { type: 'clearResult', round, table },
    callJudge: {
      type: 'closeJudgeCall',
      round,
      table: running?.matches.find(
        (one) => one.seats.includes(sender) && one.calledAt === undefined,
      )?.table,
    },
    extendTable: command.ms > 0 && { ...command, ms: -command.ms },
    holdClock: view.clock?.endsAt !== undefined && { type: 'startClock' },
    startTimer: !view.clock && { type: 'stopTimer' },
    proposeRepair: { type: 'discardRepair' },
  }[command.type];
}

/** A forfeit stays in a Round that has ended, also once its player is back in the Tournament. */
const isVoid = ({ view }, match) =>
  isAutomaticForfeit(match) && !match.forfeits.every((id) => droppedIds(view).has(id));

const fieldOf = (opening) => JSON.stringify([opening?.entrants, opening?.pools]);

/** A Round that no longer fits its field or its settings is not the same one when it starts again. */
function isOutdated(before, after) {
  const running = runningRound(before.view);
  const { preview, given } = deskOf(after, '');
  if (running.matches.some((match) => isVoid(before, match))) return true;
  if (!preview || preview.stale || preview.lost.length > 0) return true;
  const started = listedIn({ ...preview, losses: [...given.byes, ...given.losses] });
  const { settings } = before.view;
  return (
    started.some((id) => !listedIn(running).includes(id)) ||
    fieldOf(preview.opening) !== fieldOf(before.view.openings[after.view.openings.length]) ||
    lengthOf(after.view, running.phase, listedIn(running).length) !==
      lengthOf(before.view, running.phase) ||
    running.matches.some(
      ({ table, seats }) =>
        !preview.matches.some(
          (m) => m.table === table && `${sorted(m.seats)}` === `${sorted(seats)}`,
        ),
    ) ||
    JSON.stringify([settings.bestOf, settings.cutBestOf]) !==
      JSON.stringify([running.bestOf, running.bestOf])
  );
}

/** In a bracket or a schedule that was reopened, reinstating somebody also ends such a forfeit. */
function endsVoidForfeit(before, after) {
  const running = runningRound(before.view);
  if (!running || takesLatecomers(before.view, running.phase)) return false;
  const leaves = (id) => droppedIds(after.view).has(id) && !droppedIds(before.view).has(id);
  return running.matches.some(
    (match) =>
      isVoid(before, match) &&
      match.forfeits.some(leaves) &&
      !isLostByPenalty(before, match, before.view.rounds.length),
  );
}

/** These are the stated exceptions, in which going back rightly gives something else. */
function isBeyondUndo(before, { type, participant, round }) {
  const { view, details, setAside, penalties, preview, waiting } = before;
  const number = view.rounds.length + 1;
  const versions = setAside[number] ?? [];
  // Somebody who has left comes back for what they had, and a correction can take that from them.
  const hasLeft = (id) => view.returning.includes(id) && droppedIds(view).has(id);
  const isReseated =
    type === 'startRound' &&
    deskOf(before, '').preview?.lost.some(({ seats }) => seats.some(hasLeft));
  // Nobody is let back in before they have paid, and whoever is let in is checked in.
  const isAtTheDoor = [owesFee, isAwaited].some((is) => is(before, details[participant] ?? {}));
  const isPenalty = (match) => isLostByPenalty({ view, penalties }, match, number);
  return {
    // Whoever was disqualified after the end is dropped once a Round is to come.
    takeBackRound: view.participants.some(({ disqualified, dropped }) => disqualified && !dropped),
    // Removing somebody before Round 1 gives a free place to the first in the queue.
    addGuests:
      view.rounds.length === 0 && waiting.length > 0 && !isSoldOut(view, view.participants.length),
    // What was given for a Phase that its player has then missed cannot be given again.
    assignOutcome:
      round && view.openings[phaseOfRound(view, round)]?.entrants?.includes(participant) === false,
    markNoShow: isAtTheDoor,
    disqualify: isAtTheDoor,
    // A Match Loss moves on to its player's new Match, and keeps no earlier one set aside. A Bye is
    // kept for whoever has left.
    startRound:
      isReseated ||
      preview?.byes.some((id) => view.rounds.length === 0 && droppedIds(view).has(id)) ||
      versions.length === LIMITS.versionsSetAside ||
      versions.some(({ matches }) => matches.some(isPenalty)),
  }[type];
}

/** An action and its undo, with nothing between, leave the Tournament as it was. */
export function checkUndo(before, command, decision, send) {
  const undo = undoOf(before, command, decision);
  if (!undo || (undo.type === 'closeJudgeCall' && !undo.table)) return;
  const after = decision.tournament;
  if (undo.type === 'startRound' && isOutdated(before, after)) return;
  if (isBeyondUndo(before, command) || endsVoidForfeit(before, after)) return;
  const undone = send(after, undo);
  assert.equal(typeof undone, 'object', `${JSON.stringify(undo)} is accepted, not ${undone}`);

  const { preview } = before;
  // A bracket's or a schedule's preview is paired anew whenever its players change.
  const follows =
    preview &&
    !takesLatecomers(before.view, preview.phase) &&
    after.preview?.revision !== preview.revision &&
    undo.type !== 'takeBackRound';
  const options = {
    withPreview: !follows && undo.type !== 'endRound',
    // A Round that was started too soon gets its whole time, and a timer ends with its pause.
    withClock:
      undo.type !== 'startRound' && (after.view.clock?.purpose || !before.view.clock?.purpose),
  };
  assert.deepEqual(
    shown(undone, options),
    shown(before, options),
    `${undo.type} undoes ${command.type}`,
  );
}
