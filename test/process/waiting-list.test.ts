import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { sharedServer } from '../support/server.ts';

const test = suite('A race for the last places');

test('those who race end in the order of their answers, also through a kill', async () => {
  const server = await sharedServer();
  const settings = { visibility: 'public', signUp: true, limit: 10, waitingList: true };
  const event = await TestEvent.create(server, { ...settings, guests: 4 });
  const racers = Array.from({ length: 60 }, (_, n) => ({
    phone: event.as(new Person(server)),
    command: { type: 'joinAsGuest', name: `R${n}`, id: `a long and random id of ${n}` },
  }));
  let answered = 0;
  const race = async (racer) => {
    racer.first = await racer.phone.send(racer.command);
    if (++answered === 20) await server.kill();
  };
  await Promise.allSettled(racers.slice(0, 50).map(race));
  await server.start();

  // Every phone sends its command again, whether or not it had an answer.
  await Promise.all(racers.map(async (one) => (one.last = await one.phone.send(one.command))));
  for (const { first, last } of racers) if (first) assert.equal(last, first);
  const inOrder = racers.toSorted((a, b) => a.last.version - b.last.version);
  const names = inOrder.map(({ command }) => command.name);
  const line = async () =>
    [...(await event.view()).participants, ...(await event.read('/desk')).waiting].map(
      ({ name }) => name,
    );
  assert.equal((await line()).slice(4), names);
  assert.equal(
    inOrder.map(({ last }) => last.waiting ?? 0),
    names.map((_, n) => Math.max(0, n - 5)),
  );

  await event.send({ type: 'removeParticipants', participants: [...'1234'] });
  await server.kill();
  await server.start();
  assert.equal(await line(), names);
  const [last, next] = await Promise.all([9, 10].map((n) => inOrder[n].phone.viewer()));
  assert.equal([last.participant, next.participant, next.waiting.place], ['14', null, 1]);
});

test.run();
