import assert from 'node:assert/strict';
import { runningRound } from '../../server/tournament/view/progress.ts';
import { winsNeeded } from '../../server/tournament/view/scores.ts';

const MAX_STEPS = 1_000;

/** Whoever has lost the fewest games by a penalty wins. A pod in which all have one has no winner. */
function despiteLosses(seats, gameLosses, bestOf) {
  const lost = seats.map((id) => gameLosses.filter((one) => one === id).length);
  const [least, isPod] = [Math.min(...lost), seats.length > 2];
  if (isPod && least > 0) return { wins: seats.map(() => 0) };
  return {
    wins: seats.map((_, seat) => (seat === lost.indexOf(least) ? winsNeeded(bestOf) : least)),
  };
}

/**
 * Plays on as an Organizer who just wants to go home with a winner: every planned Round is played.
 * `send` gives the state after a command, or the code of its refusal.
 */
export function playToTheEnd(start, send) {
  let tournament = start;
  const attempt = (command) => {
    const outcome = send(tournament, command);
    if (typeof outcome === 'string') return outcome;
    tournament = outcome;
  };
  const must = (command) => assert.equal(attempt(command), undefined, JSON.stringify(command));

  for (let step = 0; tournament.view.status !== 'finished'; step++) {
    assert.ok(step < MAX_STEPS, 'the Tournament comes to an end');
    const { view, preview } = tournament;
    const running = runningRound(view);
    if (view.status === 'cancelled') {
      must({ type: 'reopenTournament' });
    } else if (running) {
      for (const { table, seats, gameLosses } of running.matches.filter(
        (m) => !m.wins || m.objection,
      )) {
        const wins = seats.map((_, seat) => (seat === 0 ? winsNeeded(running.bestOf) : 0));
        const result = gameLosses ? despiteLosses(seats, gameLosses, running.bestOf) : { wins };
        must({ type: 'setResult', round: view.rounds.length, table, ...result });
      }
      must({ type: 'endRound' });
    } else {
      let refusal = attempt({ type: preview ? 'startRound' : 'pairRound' });
      if (refusal === 'preview-stale') refusal = attempt({ type: 'repairPreview' });
      const isShort = ['too-few-participants', 'entry-not-met', 'too-many-groups'].includes(
        refusal,
      );
      if (isShort && view.rounds.length > 0) {
        must({ type: 'finishTournament' });
      } else if (isShort || refusal?.endsWith('-in-fixed-field')) {
        if (view.openings.length > 0) must({ type: 'takeBackRound' });
        else if (view.settings.fee) must({ type: 'updateSettings', settings: { fee: null } });
        else if (view.settings.checkIn)
          must({ type: 'updateSettings', settings: { checkIn: false } });
        else must({ type: 'addGuests', names: ['One', 'Two'] });
      } else {
        assert.equal(refusal, undefined, 'the next step is possible');
      }
    }
  }
}
