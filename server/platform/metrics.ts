// No label holds a name, an id or an address: their number would grow without end.
import { collectDefaultMetrics, Counter, Gauge, Histogram } from 'prom-client';
import type { Answer } from '../protocol/answers.ts';

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10];

export const metrics = {
  commands: new Counter({
    name: 'tablecall_commands_total',
    help: 'Commands, by type and by "committed" or the code of their refusal.',
    labelNames: ['type', 'outcome'],
  }),
  commitSeconds: new Histogram({
    name: 'tablecall_commit_seconds',
    help: 'Deciding, committing and publishing one batch of commands.',
    buckets: SECONDS,
  }),
  requestSeconds: new Histogram({
    name: 'tablecall_request_seconds',
    help: 'HTTP requests, by route and status.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
  }),
};

export function counted({ type }: { type: string }, answer: Answer): Answer {
  metrics.commands.inc({ type, outcome: 'refusal' in answer ? answer.refusal.code : 'committed' });
  return answer;
}

/** Registers the gauges for the rooms. Call it only once per process. */
export function watchRooms(rooms: () => { clients: { length: number } }[]): void {
  const gauge = (name: string, help: string, value: () => number): Gauge =>
    new Gauge({
      name,
      help,
      collect(): void {
        this.set(value());
      },
    });
  gauge('tablecall_rooms', 'Rooms awake in this process.', () => rooms().length);
  gauge('tablecall_sockets', 'Sockets in those rooms.', () =>
    rooms().reduce((sum, { clients }) => sum + clients.length, 0),
  );
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 50 });
}
