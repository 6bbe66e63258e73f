import { TestEvent } from '../../support/event.ts';
import { enterRounds, namesOf, winsAt } from '../phone/late-event.ts';
import { post } from './client.ts';
import { Phones } from './phones.ts';
import { Recorder } from './recorder.ts';

const ROUNDS_BEFORE = 8;
const SETTINGS = { swissRounds: 15, cutSize: 8, roundLengthMs: 50 * 60_000 };

/** A phone asks for this with its socket. A build that knows no subscriptions passes over it. */
const AT_TABLE = { subscription: { holds: [] } };
const ON_STANDINGS = { subscription: { field: true, holds: [] } };

/** A Tournament of Guests whose ninth Round is paired. */
export class Hall extends Phones {
  readonly event: TestEvent;
  matches;
  readonly #links: Record<string, string>;

  static async create(server, players: number, rounds = ROUNDS_BEFORE) {
    const event = await TestEvent.create(server, { ...SETTINGS, guests: namesOf(players) });
    await enterRounds(event, rounds);
    await event.send({ type: 'pairRound' });
    const hall = new Hall(event, await event.read('/guest-links'));
    hall.matches = (await event.preview()).matches;
    return hall;
  }

  constructor(event: TestEvent, links: Record<string, string>) {
    super(Object.keys(links));
    this.event = event;
    this.#links = links;
  }

  get server() {
    return this.event.person.server;
  }

  keyOf(id: string) {
    return this.#links[id].split('key=')[1];
  }

  connect(id: string, { isWatching, tape }) {
    const asking = isWatching ? ON_STANDINGS : AT_TABLE;
    return Recorder.inRoom(this.server, this.event.api, this.keyOf(id), { asking, tape });
  }

  start() {
    return this.event.send({ type: 'startRound' });
  }

  takeBack() {
    return this.event.send({ type: 'takeBackRound' });
  }

  /** A player of the Match reports it. Gives the mark by which `marksOf` shows that it has come. */
  async report(index: number, round = ROUNDS_BEFORE + 1) {
    const { version } = await post(
      `${this.server.url}${this.event.api}/commands`,
      this.keyOf(this.matches[index].seats[0]),
      { type: 'reportResult', id: `report-${round}-${index}`, round, wins: winsAt(index, 2) },
    );
    return version;
  }

  marksOf(phone: Recorder) {
    return phone.versions();
  }

  end() {
    return this.event.send({ type: 'endRound' });
  }

  async cpuMs() {
    return (await this.server.sample()).cpuMs;
  }
}
