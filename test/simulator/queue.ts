import assert from 'node:assert/strict';

/** What holds for the waiting list across any one command. */
export function checkQueue(before, after, events) {
  const { view, waiting, participantOfAccount } = after;
  const tickets = waiting.map(({ ticket }) => ticket);
  assert.ok(
    tickets.every((ticket, i) => i === 0 || ticket > tickets[i - 1]),
    'the queue is in order',
  );
  assert.ok(!waiting.some(({ accountId }) => accountId in participantOfAccount), 'no player waits');

  const moved = events.find(({ type, byDesk }) => type === 'waitersAdmitted' && !byDesk);
  if (!moved) return;
  assert.deepEqual(
    moved.admitted.map(({ ticket }) => ticket),
    before.waiting.slice(0, moved.admitted.length).map(({ ticket }) => ticket),
    'those at the front move up',
  );
  assert.equal(view.rounds.length, 0, 'nobody moves up from Round 1 on');
  const free = (view.settings.limit ?? Infinity) - view.participants.length;
  assert.ok(free === 0 || (free > 0 && waiting.length === 0), 'they fill the free places exactly');
}
