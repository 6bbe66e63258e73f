import * as assert from 'uvu/assert';
import { TestEvent } from './event.ts';

export const IMPORT = '/api/tournaments/import';

/** The first Tournament of a file that must import. */
export const imported = async (person, file) =>
  new TestEvent((await person.post(IMPORT, file)).id, person);

/** Expects this refusal. Gives its message. */
export async function refusedImport(person, file, code) {
  const { status, body } = await person.request('POST', IMPORT, file);
  assert.is(body.code, code, JSON.stringify(body));
  assert.ok(status >= 400 && status < 500);
  return body.message;
}

/** Takes a Tournament from wherever it stands to its end, as its desk would offer to. */
export async function playOut(event) {
  for (let step = 0; step < 100; step++) {
    const { status, rounds } = await event.view();
    if (status === 'finished' || status === 'cancelled') return;
    if (rounds.at(-1)?.status === 'running') {
      for (const { table, objection } of rounds.at(-1).matches) {
        if (objection) await event.send({ type: 'clearResult', round: rounds.length, table });
      }
      await event.endRound();
      continue;
    }
    const { preview, unpaid } = await event.read('/desk');
    for (const participant of unpaid)
      await event.send({ type: 'setPaid', participants: [participant], paid: true });
    if (!preview || preview.stale || unpaid.length > 0) {
      const { body } = await event.attempt({ type: 'pairRound', again: true });
      if (body.code === 'too-few-participants') return;
      assert.not(body.code, body.message);
    }
    await event.send({ type: 'startRound' });
  }
  assert.unreachable('the Tournament does not end');
}
