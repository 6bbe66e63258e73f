import assert from 'node:assert/strict';
import { cutMismatches, listedIn } from '../../engine/index.ts';
import { deskOf } from '../../server/tournament/desk.ts';
import { hasOwnResult, playersOf } from '../../server/tournament/view/matches.ts';
import { takesLatecomers } from '../../server/tournament/view/plan.ts';
import { isOver, runningRound } from '../../server/tournament/view/progress.ts';
import { recordOf } from '../../server/tournament/view/record.ts';

function gainsIn(number, { matches, byes }) {
  const results = matches.filter(hasOwnResult).map(({ seats, wins, draws, forfeits, scores }) => ({
    ...{ number, seats },
    key: JSON.stringify([number, seats, wins, draws, forfeits, scores]),
  }));
  return [...results, ...byes.map((id) => ({ number, seats: [id], key: `${number} bye ${id}` }))];
}

const counting = ({ view }) => view.rounds.flatMap((round, i) => gainsIn(i + 1, round));

/** A Bye that nobody has taken yet, as in a Round that was started too soon, is only a pairing. */
const waiting = ({ view, setAside }) =>
  Object.entries(setAside).flatMap(([number, versions]) =>
    versions.flatMap((round) => {
      const hasLeft = (id) => view.participants.some((one) => one.id === id && one.dropped);
      const wasPlayed =
        round.matches.some(hasOwnResult) || (round.stage !== 'cut' && round.byes.some(hasLeft));
      return number > view.rounds.length && wasPlayed ? gainsIn(Number(number), round) : [];
    }),
  );

/** Whether the command names what went, or the desk had counted it before it was sent. */
function isCounted({ number, seats }, before, command, events) {
  const isSame = (other) => playersOf(other) === playersOf({ seats });
  const named = events.some(
    (event) =>
      event.round === number &&
      (event.type.startsWith('result')
        ? isSame(event)
        : event.type === 'outcomeAssigned' && isSame({ seats: [event.participant] })),
  );
  if (named) return true;
  const { preview, repair, setAside } = deskOf(before, '');
  const isBye = seats.length === 1;
  // A Bye was kept set aside only because a player had left.
  const hasReturned = events.some(({ type }) => type.endsWith('Reinstated'));
  if (isBye && hasReturned && number > before.view.rounds.length) return true;
  // A no-show's Seat is given back, and with it the free win.
  const isReseated =
    !isBye && events.some(({ moved }) => moved && seats.every((id) => moved.includes(id)));
  return {
    startRound: preview?.lost.some(isSame),
    enterRound: number === before.view.rounds.length + 1 && (isBye || setAside.inNextRound > 0),
    applyRepair: repair && seats.every((id) => repair.moved.includes(id)),
    letPlay: isReseated,
    withdrawPenalty: isReseated,
    amendPenalty: isReseated,
    takeBackRound: isBye && !runningRound(before.view)?.matches.some(hasOwnResult),
    removeParticipant: isBye && seats[0] === command.participant,
    removeParticipants: isBye && command.participants?.includes(seats[0]),
    drop: isBye && before.view.status === 'registration',
    dropParticipant: isBye && before.view.status === 'registration',
  }[command.type];
}

/** Every Result and Bye, and so every point, stays or waits to return, unless its loss was counted. */
export function checkNothingLost(before, command, { events, tournament: after }) {
  const kept = new Set([...counting(after), ...waiting(after)].map(({ key }) => key));
  for (const gain of [...counting(before), ...waiting(before)]) {
    if (kept.has(gain.key)) continue;
    assert.ok(isCounted(gain, before, command, events), `${gain.key} is kept or counted`);
  }
  if (command.type === 'takeBackRound' && runningRound(before.view)?.matches.some(hasOwnResult))
    assert.ok(command.results > 0, 'a take-back is confirmed with its count');
}

/** Goes back some Rounds, lets somebody drop, and follows the desk forward: all Results return. */
export function checkRedo(start, dice, send) {
  const { view } = start;
  const count = view.rounds.length;
  if (count === 0 || isOver(view) || cutMismatches(recordOf(view)).length > 0) return;
  let tournament = start;
  const step = (command) => {
    const outcome = send(tournament, command);
    if (typeof outcome !== 'string') tournament = outcome;
    return typeof outcome === 'string' ? outcome : undefined;
  };
  const first = dice.int(1, count);
  while (tournament.view.rounds.length >= first) {
    const results = tournament.view.rounds.at(-1).matches.filter(({ wins }) => wins).length;
    assert.equal(step({ type: 'takeBackRound', results }), undefined);
  }
  if (dice.chance(0.5))
    step({ type: 'dropParticipant', participant: dice.pick(listedIn(view.rounds[first - 1])) });

  for (let number = first; number <= count; number++) {
    const played = view.rounds[number - 1];
    if (!tournament.preview && step({ type: 'pairRound' })) return;
    if (deskOf(tournament, '').preview.stale && step({ type: 'repairPreview' })) return;
    const { phase, opening, lost } = deskOf(tournament, '').preview;
    const { entrants } = opening ?? tournament.view.openings[phase];
    // Other entrants, or other winners, rightly make another Round of it.
    const isSameField =
      phase === played.phase &&
      takesLatecomers(view, phase) &&
      String(entrants) === String(view.openings[phase].entrants);
    assert.equal(step({ type: 'startRound' }), undefined);
    const back = new Set(gainsIn(number, tournament.view.rounds.at(-1)).map(({ key }) => key));
    const missing = gainsIn(number, { ...played, byes: [] }).filter(({ key }) => !back.has(key));
    for (const { seats } of missing)
      assert.ok(
        lost.some((one) => playersOf(one) === playersOf({ seats })),
        'what does not return is counted',
      );
    if (isSameField && played.bestOf === tournament.view.rounds.at(-1).bestOf)
      assert.deepEqual(missing, [], `Round ${number} returns as it was played`);
    if (step({ type: 'endRound' })) return;
  }
}
