import * as assert from 'uvu/assert';
import { Person } from './person.ts';

export const namesOf = (count: number) => Array.from({ length: count }, (_, i) => `P${i + 1}`);

/** One Tournament as one person deals with it. `as` gives the same through somebody else. */
export class TestEvent {
  id: string;
  person: Person;

  /** `guests` is a list of names or a count; all else is a setting. Seen as its new Owner. */
  static async create(server, { guests = [], owner = undefined, ...settings } = {}) {
    const person = owner ?? (await Person.withAccount(server, 'Owner'));
    const asked = { name: 'Friday Night', ruleset: 'mtr', tableSize: 2, ...settings };
    const event = new TestEvent((await person.post('/api/tournaments', asked)).id, person);
    const names = typeof guests === 'number' ? namesOf(guests) : guests;
    if (names.length > 0) await event.send({ type: 'addGuests', names });
    return event;
  }

  constructor(id, person) {
    this.id = id;
    this.person = person;
  }

  get api() {
    return `/api/tournaments/${this.id}`;
  }

  as(person: Person) {
    return new TestEvent(this.id, person);
  }

  at(server) {
    return this.as(this.person.at(server));
  }

  /** As somebody who has opened this link, on a new device unless one is given. */
  async through(path, person = new Person(this.person.server)) {
    await person.request('GET', path);
    return this.as(person);
  }

  async asGuest(participant) {
    return this.through((await this.read('/guest-links'))[participant]);
  }

  async withShareLink(person?) {
    return this.through((await this.viewer()).sharePath, person);
  }

  /** As a new Account that is entered as a Participant. */
  async asNewAccount(name = 'Player') {
    const person = await Person.withAccount(this.person.server, name);
    await this.send({ type: 'addAccounts', usernames: [person.username] });
    return this.as(person);
  }

  attempt(command) {
    return this.person.request('POST', `${this.api}/commands`, command);
  }

  send(command) {
    return this.person.post(`${this.api}/commands`, command);
  }

  /** Expects this refusal, and that nothing has changed. Gives the refusal. */
  async refused(command, code) {
    const version = async () => (await this.person.request('GET', `${this.api}/version`)).text;
    const before = await version();
    const { status, body } = await this.attempt(command);
    assert.is(body.code, code, `${JSON.stringify(command).slice(0, 200)}: ${JSON.stringify(body)}`);
    assert.ok(status >= 400 && status < 500 && body.message, `a refusal with status ${status}`);
    assert.is(await version(), before, 'a refusal changes nothing');
    return body;
  }

  read(under = '') {
    return this.person.get(this.api + under);
  }

  async statusOf(under = '') {
    return (await this.person.request('GET', this.api + under)).status;
  }

  async view() {
    return (await this.read()).view;
  }

  async viewer() {
    return (await this.read()).viewer;
  }

  async preview() {
    return (await this.read('/desk')).preview;
  }

  async standingOf(participant) {
    return (await this.read('/standings')).find(({ id }) => id === participant);
  }

  /** The latest Round, with its `number` and everybody `paired` in it. */
  async round() {
    const { rounds } = await this.view();
    const round = rounds.at(-1);
    return { ...round, number: rounds.length, paired: round.matches.flatMap(({ seats }) => seats) };
  }

  /** Pairs, by hand where `tables` are given, and starts. */
  async startRound(tables?, byes = []) {
    if (!(await this.preview())) await this.send({ type: 'pairRound' });
    if (tables) {
      await this.send({ type: 'editPreview', matches: tables.map((seats) => ({ seats })), byes });
    }
    await this.send({ type: 'startRound' });
    return this.round();
  }

  /**
   * Sets every open Result. A Match goes to the first of `winners` in it, else to the first Seat
   * without a Game Loss.
   */
  async fillResults(winners = []) {
    const { matches, number, bestOf } = await this.round();
    const open = matches.filter(({ wins }) => !wins);
    await Promise.all(
      open.map(({ table, seats, gameLosses = [] }) => {
        const winner =
          winners.find((id) => seats.includes(id)) ?? seats.find((id) => !gameLosses.includes(id));
        const wins = seats.map((id) => (id === winner ? Math.ceil(bestOf / 2) : 0));
        return this.send({ type: 'setResult', round: number, table, wins });
      }),
    );
  }

  async endRound(winners = []) {
    await this.fillResults(winners);
    await this.send({ type: 'endRound' });
  }

  async playRound(winners = []) {
    const round = await this.startRound();
    await this.endRound(winners);
    return round;
  }

  async playToTheEnd() {
    while ((await this.view()).status !== 'finished') await this.playRound();
  }
}
