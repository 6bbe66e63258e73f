import assert from 'node:assert/strict';
import { outcome } from '../../engine/index.ts';
import { viewsFor } from '../../server/tournament/audiences/index.ts';
import { roundInPlay } from '../../server/tournament/view/progress.ts';

const NOBODY = { mayView: true, organizer: null, judge: false, participant: null };

/** What a viewer is sent stays the same without all that only Staff or other players may know. */
export function checkPenaltiesKept(before, after) {
  const { view, penalties, notes, board, details } = after;
  if (['penalties', 'notes', 'board', 'details'].every((key) => before[key] === after[key])) return;
  const withoutIds = Object.entries(details).map(([id, { username, ...own }]) => [
    id,
    { ...own, playerId: own.playerId && 'any' },
  ]);
  const involved = new Set([...penalties, ...notes].map(({ participant }) => participant));
  for (const participant of [null, view.participants[0]?.id ?? null, ...involved]) {
    const own = penalties.filter((one) => one.participant === participant);
    const blank = {
      notes: [],
      board: { ...board, marks: {} },
      details: Object.fromEntries(withoutIds),
    };
    const sent = viewsFor(after, { ...NOBODY, participant });
    assert.deepEqual(
      sent,
      viewsFor({ ...after, ...blank, penalties: own }, { ...NOBODY, participant }),
      'nobody but Staff and its player sees a penalty',
    );
    assert.equal(sent.own?.penalties.length ?? 0, own.length, 'a player sees their own');
  }
  const { staff } = viewsFor(after, { ...NOBODY, judge: true });
  assert.equal(staff.penalties.length, penalties.length, 'Staff see them all');
}

/** Each loss takes its player's first Match since, and no Match bears a loss that nobody gave. */
export function checkLossesServed({ view, penalties, details }) {
  const earned = new Set();
  for (const { participant, penalty, fromRound } of penalties) {
    assert.ok(participant in details, 'no penalty outlives its player');
    const isSeated = ({ seats }) => seats.includes(participant);
    const round = view.rounds.find((one, i) => i + 1 >= fromRound && one.matches.some(isSeated));
    const match = round?.matches.find(isSeated);
    if (!match) continue;
    earned.add(`${match.id} ${participant}`);
    if (match.seats.length > 2) {
      assert.ok(match.gameLosses.includes(participant), 'a pod knows of its loss');
    } else if (penalty === 'match-loss' && round === roundInPlay(view)) {
      assert.ok(match.wins, 'a Match Loss leaves no Match open');
      const isAutomatic = match.status === 'final' && match.by;
      if (isAutomatic) assert.equal(outcome(match)[match.seats.indexOf(participant)], 'loss');
    }
  }
  for (const { id, gameLosses = [] } of view.rounds.flatMap(({ matches }) => matches))
    for (const loser of gameLosses)
      assert.ok(earned.has(`${id} ${loser}`), 'a loss has its penalty');
}
