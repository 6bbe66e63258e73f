import { randomInt } from 'node:crypto';
import { startCluster } from '../support/cluster.ts';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { Person } from '../support/person.ts';
import { TestSocket, until } from '../support/socket.ts';
import { figure, median, row, serverOn } from './measuring.ts';

async function alone(database) {
  const server = await serverOn(database);
  return {
    url: server.url,
    async strike(event, load) {
      await server.kill();
      await server.start();
      await load.advance(1);
    },
  };
}

async function inCluster() {
  const cluster = await startCluster();
  let holder, socket;
  return {
    url: cluster.url,
    async prepare(event) {
      await holder?.start();
      socket = await TestSocket.open(event);
      [holder] = await cluster.rolesIn(event);
    },
    async strike(event, load) {
      await holder.kill();
      await until(() => socket.closeCode);
      const again = await until(() => TestSocket.open(event).catch(() => undefined));
      await load.advance(1);
      await again.close();
    },
  };
}

/** `faults [pglite|postgres|cluster] [kills]`. Throws if a command is lost or applied twice. */
export async function run([setUp = 'pglite', kills = setUp === 'cluster' ? '20' : '100']) {
  const target = await (setUp === 'cluster' ? inCluster() : alone(setUp));
  const owner = await Person.withAccount(target);
  const gaps = [];
  let acknowledged = 0;
  for (let kill = 0; kill < Number(kills); kill++) {
    const event = await TestEvent.create(target, { owner });
    await target.prepare?.(event);
    const load = new Load(event);
    await load.advance(randomInt(5, 80));
    const start = performance.now();
    await target.strike(event, load);
    gaps.push(performance.now() - start);
    await load.assertEachOnce();
    acknowledged += load.acknowledged.length;
  }
  row(`kill -9 under load, ${setUp}`, `${kills} times; ${acknowledged} commands, each there once`);
  row(
    'From the kill to the next acknowledgement',
    `median ${figure(median(gaps))} ms, worst ${figure(Math.max(...gaps))}`,
  );
  process.exit();
}
