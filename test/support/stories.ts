import { suite } from 'uvu';
import { TestEvent } from './event.ts';
import { Person } from './person.ts';
import { sharedServer } from './server.ts';
import { TestSocket } from './socket.ts';

/** A suite whose tests get the shared server, and makers of events, people and sockets on it. */
export function stories(title: string) {
  const test = suite(title);
  const sockets: TestSocket[] = [];
  test.before(async (context) => {
    const server = await sharedServer();
    Object.assign(context, {
      server,
      tournament: (settings) => TestEvent.create(server, settings),
      account: (name) => Person.withAccount(server, name),
      stranger: () => new Person(server),
      async socket(event, subscription?) {
        sockets.push(await TestSocket.open(event, subscription));
        return sockets.at(-1);
      },
    });
  });
  test.after.each(() => Promise.all(sockets.splice(0).map((socket) => socket.close())));
  return test;
}
