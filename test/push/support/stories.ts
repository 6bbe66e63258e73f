import { suite } from 'uvu';
import { TestEvent } from '../../support/event.ts';
import { Person } from '../../support/person.ts';
import { newStorage } from '../../support/server.ts';
import { Device } from './device.ts';
import { serveWith } from './serving.ts';

const recording = (vapid) => (subscription, push) => {
  const device = Device.all.get(subscription.endpoint);
  device.pushes.push(push.payload);
  return device.answer(subscription, push, vapid);
};

let running, server;
let suites = 0;

/** A suite on the one server whose pushes go to `Device`s. */
export function pushStories(title: string) {
  const test = suite(title);
  suites++;
  test.before(async (context) => {
    running ??= await serveWith((await newStorage()).DATA_DIR, 0, recording);
    server ??= { url: running.localUrl, output: running.adminPath };
    const tournament = (settings) => TestEvent.create(server, settings);

    /** A new Account in the event, and its subscribed device. */
    async function player(event, language?) {
      const seen = await event.asNewAccount();
      return Object.assign(seen, { device: await Device.of(seen.person, language) });
    }

    /** The outbox is first in, first out: once a later push has left, all due before it have. */
    async function drained() {
      const event = await tournament({ guests: 1 });
      const { device } = await player(event);
      await event.startRound();
      await device.gets();
    }
    const account = (name) => Person.withAccount(server, name);
    Object.assign(context, { server, tournament, account, player, drained });
  });
  test.after(() => (--suites === 0 ? running.close() : undefined));
  return test;
}
