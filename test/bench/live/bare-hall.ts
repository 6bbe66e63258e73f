import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { onExit } from '../../support/scratch.ts';
import { winsAt } from '../phone/late-event.ts';
import { ask } from './client.ts';
import { Phones } from './phones.ts';
import { Recorder } from './recorder.ts';

/**
 * The hall as a good engineer would first write it: each Round and each Result goes to everybody as
 * small JSON. The phones are taken to know the names already.
 */
export class BareHall extends Phones {
  readonly matches;
  readonly #server: ChildProcess;
  readonly #address: string;

  static async create(players: number) {
    const server = fork(new URL('bare-server.ts', import.meta.url));
    onExit(() => server.kill());
    const [port] = await once(server, 'message');
    return new BareHall(server, `127.0.0.1:${port}`, players);
  }

  constructor(server: ChildProcess, address: string, players: number) {
    super(Array.from({ length: players }, (_, i) => `${i + 1}`));
    this.#server = server;
    this.#address = address;
    const half = players >> 1;
    this.matches = this.ids.slice(0, half).map((id, i) => ({
      table: i + 1,
      seats: [id, this.ids[half + ((i * 7_919) % half)]],
    }));
  }

  connect(_: string, { tape }) {
    return Recorder.of(`ws://${this.#address}`, { tape });
  }

  broadcast(text: string) {
    return ask('POST', `http://${this.#address}`, {}, text);
  }

  start() {
    return this.broadcast(JSON.stringify({ round: 9, matches: this.matches }));
  }

  async report(index: number) {
    await this.broadcast(JSON.stringify({ table: index + 1, wins: winsAt(index, 2) }));
    return index + 1;
  }

  marksOf(phone: Recorder) {
    return phone.frames().map((frame) => JSON.parse(frame).table ?? 0);
  }

  end() {
    return this.broadcast(JSON.stringify({ ended: 9 }));
  }

  async cpuMs() {
    this.#server.send('usage');
    const [{ user, system }] = await once(this.#server, 'message');
    return (user + system) / 1000;
  }

  stop() {
    this.#server.kill();
  }
}
