import { pairNextRound } from '../../../engine/index.ts';
import { TestEvent } from '../../support/event.ts';
import { inBatches } from '../measuring.ts';

const FIRST = ['Ada', 'Björn', 'Chiara', 'Dmitri', 'Elif', 'Farid', 'Greta', 'Hiro', 'Zoë'];
const LAST = ['Brandt', 'Costa', 'Dubois', 'García', 'Ito', 'Novak', 'Okafor', 'Schäfer'];

export const KINDS = {
  swiss: { ruleset: 'mtr', tableSize: 2, cutSize: 8 },
  pods: { ruleset: 'topdeck', tableSize: 4, cutSize: 16 },
  elimination: { ruleset: 'mtr', tableSize: 2, system: 'single-elimination' },
};

export const namesOf = (count: number) =>
  Array.from(
    { length: count },
    (_, i) => `${FIRST[i % FIRST.length]} ${LAST[i % LAST.length]} ${i}`,
  );

/** Enters Rounds as if from paper, which is quicker than playing them. */
export async function enterRounds(event: TestEvent, count: number) {
  const record = await event.read('/record');
  while (record.rounds.length < count) {
    const { matches, byes } = pairNextRound(record, { seed: 'bench' });
    const played = matches.map(({ seats }, i) => ({ seats, wins: winsAt(i, seats.length) }));
    record.rounds.push({ matches: played, byes });
    await event.send({ type: 'enterRound', matches: played, byes });
  }
}

/**
 * A Tournament where it asks most of a screen: in its last Swiss Round but one, where phones also
 * work out the cut outlook, or in the second Round of an elimination, the first that is full.
 */
export class LateEvent {
  event: TestEvent;
  #round;
  #open = [];

  static async create(server, players: number, kind: keyof typeof KINDS) {
    const swissRounds = kind === 'elimination' ? null : Math.ceil(Math.log2(players));
    const event = await TestEvent.create(server, {
      ...KINDS[kind],
      swissRounds,
      roundLengthMs: 50 * 60_000,
      visibility: 'public',
      guests: namesOf(players),
    });
    const late = Object.assign(new LateEvent(), { event });
    await (swissRounds ? enterRounds(event, swissRounds - 2) : event.playRound());
    await event.startRound();
    await late.readRound();
    return late;
  }

  /** Somebody whose own Match is the last to be reported. */
  get player() {
    return this.#round.matches[0].seats[0];
  }

  async pairNextRound() {
    await inBatches(this.#open, 100, (match) => this.#setResult(match));
    await this.event.send({ type: 'endRound', pairNext: true });
  }

  async readRound() {
    this.#round = await this.event.round();
    this.#open = [...this.#round.matches];
  }

  /** Where few tables are left, one Result is set again and again, each time to another winner. */
  report(turn = 0) {
    return this.#setResult(this.#open.length > 2 ? this.#open.pop() : this.#open.at(-1), turn);
  }

  reportOwn(turn: number) {
    return this.#setResult(this.#round.matches[0], turn);
  }

  #setResult({ table, seats }, turn = 0) {
    const wins = winsAt(table + turn, seats.length);
    return this.event.send({ type: 'setResult', round: this.#round.number, table, wins });
  }
}

export function winsAt(table: number, seats: number) {
  const [won, lost] = seats === 2 ? [2, table % 3 === 0 ? 1 : 0] : [1, 0];
  return Array.from({ length: seats }, (_, seat) => (seat === table % seats ? won : lost));
}
