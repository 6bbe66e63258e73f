import { randomInt } from 'node:crypto';
import { startCluster } from '../support/cluster.ts';
import { Evening, regularsOf } from '../support/evening.ts';
import { TestSocket, until } from '../support/socket.ts';
import { figure, median, row, serverOn } from './measuring.ts';

async function alone(database) {
  const server = await serverOn(database);
  return {
    url: server.url,
    async strike(evening) {
      await server.kill();
      await server.start();
      await evening.advance(1);
    },
  };
}

async function inCluster() {
  const cluster = await startCluster();
  let holder, socket;
  return {
    url: cluster.url,
    async prepare(event) {
      await socket?.close();
      socket = await TestSocket.open(event);
      [holder] = await cluster.rolesIn(event);
    },
    async strike(evening) {
      await holder.kill();
      await until(() => socket.closeCode);
      const again = await until(() => TestSocket.open(evening.event).catch(() => undefined));
      await evening.advance(1);
      await again.close();
    },
    mend: () => holder.start(),
  };
}

/** `faults [pglite|postgres|cluster] [kills]`. Throws if a command is lost or applied twice. */
export async function run([setUp = 'pglite', kills = setUp === 'cluster' ? '20' : '100']) {
  const target = await (setUp === 'cluster' ? inCluster() : alone(setUp));
  const regulars = await regularsOf(target);
  const [gaps, types] = [[], []];
  let evenings = 0;
  while (gaps.length < Number(kills)) {
    const evening = await Evening.open(target, regulars, `evening ${++evenings}`);
    while (gaps.length < Number(kills)) {
      await target.prepare?.(evening.event);
      await evening.advance(randomInt(1, 60));
      if (evening.isOver) break;
      const start = performance.now();
      await target.strike(evening);
      gaps.push(performance.now() - start);
      await target.mend?.();
    }
    await evening.assertWhole();
    types.push(...evening.acknowledged.map(({ command }) => command.type));
  }
  row(`kill -9 in ${evenings} whole evenings, ${setUp}`, `${kills} times`);
  row('Commands, each there once', `${types.length}, of ${new Set(types).size} types`);
  row(
    'From the kill to the next acknowledgement',
    `median ${figure(median(gaps))} ms, worst ${figure(Math.max(...gaps))}`,
  );
  process.exit();
}
