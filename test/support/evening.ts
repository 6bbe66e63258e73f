import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { randomFrom } from '../../engine/random.ts';
import { Dice } from './commands.ts';
import { namesOf, TestEvent } from './event.ts';
import { Person } from './person.ts';
import { until } from './socket.ts';

const SETTINGS = {
  visibility: 'public',
  signUp: true,
  swissRounds: 4,
  cutSize: 4,
  roundLengthMs: 3_000_000,
  judgeCalls: true,
  fee: { amount: 500, currency: 'EUR' },
};
const WINS = [
  [2, 0],
  [2, 1],
  [1, 2],
  [0, 2],
];

/** Those with an Account, who come back evening after evening. */
export async function regularsOf(server) {
  const [owner, judge, ...players] = await Promise.all(
    ['Owner', 'Judge', 'Ann', 'Ben', 'Cy', 'Dee'].map((name) => Person.withAccount(server, name)),
  );
  return { owner, judge, players };
}

/** Asks again while the server is away or cannot save, as the app does. A refusal is a failure. */
async function insist({ person, api }: TestEvent, method, under, body?) {
  for (;;) {
    const answer = await person.request(method, api + under, body).catch(() => undefined);
    if (answer?.status === 200) return answer.body;
    if (answer && answer.status < 500) throw new Error(`${JSON.stringify(body)}: ${answer.text}`);
    await sleep(50);
  }
}

/**
 * A whole event of 25, from the door to the champion. The desk, a Judge and all phones send at once,
 * and each repeats a command only until it is acknowledged.
 */
export class Evening {
  /** As its Owner. */
  event: TestEvent;
  acknowledged: { sender: TestEvent; command; receipt }[] = [];
  isOver = false;
  #dice: Dice;
  #judge: TestEvent;
  #phones = new Map<string, TestEvent>();
  #playing: Promise<void>;
  /** What those who were acknowledged believe. */
  #told = { names: {}, decks: {}, wins: {}, dropped: [] };

  static async open(server, regulars, seed: string) {
    const event = await TestEvent.create(server, { owner: regulars.owner, ...SETTINGS });
    return new Evening(event, regulars, seed);
  }

  constructor(event, { judge, players }, seed) {
    this.event = event;
    this.#judge = event.as(judge);
    this.#dice = new Dice(randomFrom(seed, 'evening'));
    this.#playing = this.#play(players).finally(() => (this.isOver = true));
    // Its failure is thrown by `assertWhole`.
    this.#playing.catch(() => {});
  }

  /** Waits until this many more are acknowledged, or the evening is over. */
  async advance(count: number) {
    const goal = this.acknowledged.length + count;
    await until(() => this.isOver || this.acknowledged.length >= goal, 'the evening to go on');
  }

  async assertWhole() {
    await this.#playing;
    const view = await this.#view();
    // Each command is one version, after that of the creation. A lost one would leave its number to
    // another, and a doubled one would take a number that nobody was told.
    assert.equal(
      this.acknowledged.map(({ receipt }) => receipt.version).sort((a, b) => a - b),
      Array.from({ length: view.version - 1 }, (_, i) => i + 2),
    );
    for (const { sender, command, receipt } of this.acknowledged)
      assert.equal(await insist(sender, 'POST', '/commands', command), receipt, 'still in the log');
    assert.equal(await this.#view(), view);

    const byId = async (valueOf) =>
      Object.fromEntries(
        await Promise.all(view.participants.map(async (one) => [one.id, await valueOf(one)])),
      );
    const found = {
      names: await byId(({ name }) => name),
      decks: await byId(async ({ id }) => (await this.#read(`/decks/${id}`)).registered.list),
      wins: Object.fromEntries(
        view.rounds.flatMap(({ matches }, i) =>
          matches.map(({ table, wins }) => [`${i + 1}/${table}`, wins]),
        ),
      ),
      dropped: view.participants
        .filter(({ dropped }) => dropped)
        .map(({ id }) => id)
        .sort(),
    };
    assert.equal(found, { ...this.#told, dropped: this.#told.dropped.toSorted() });
    assert.is(view.status, 'finished');
  }

  async #send(sender: TestEvent, type, fields = {}) {
    const command = { type, id: randomUUID(), ...fields };
    const receipt = await insist(sender, 'POST', '/commands', command);
    this.acknowledged.push({ sender, command, receipt });
    return receipt;
  }

  #desk(type, fields?) {
    return this.#send(this.event, type, fields);
  }

  #read(under) {
    return insist(this.event, 'GET', under);
  }

  async #view() {
    return (await this.#read('')).view;
  }

  #newPhone() {
    return this.event.as(new Person(this.event.person.server));
  }

  async #play(accounts: Person[]) {
    const names = namesOf(20);
    await Promise.all([
      this.#desk('addJudge', { username: this.#judge.person.username }),
      ...accounts.map((person) => this.#enter(this.event.as(person), 'signUp', person.username)),
      ...names.slice(0, 12).map((name) => this.#enter(this.#newPhone(), 'joinAsGuest', name)),
      ...names.slice(12).map((name) => this.#enterAtTheDesk(name)),
    ]);
    for (let round = 1; (await this.#view()).status !== 'finished'; round++) {
      await this.#playRound(round);
      if (round === 1) await this.#enterAtTheDesk('Latecomer');
      if (round === 2) await this.#secondThoughts(round);
      if (round === 2 || round === 3) await this.#drop();
    }
  }

  async #enter(phone: TestEvent, type, name) {
    const { participants } = await this.#send(phone, type, type === 'signUp' ? {} : { name });
    await this.#settleIn(participants[0], name, phone);
  }

  async #enterAtTheDesk(name) {
    const [participant] = (await this.#desk('addGuests', { names: [name] })).participants;
    const phone = this.#newPhone();
    await this.#send(phone, 'claimGuest', { participant });
    const { claims } = await this.#read('/desk');
    const { id: claim } = claims.find((open) => open.participant === participant);
    await this.#desk('answerClaim', { claim, approve: true });
    await this.#settleIn(participant, name, phone);
  }

  async #settleIn(participant, name, phone: TestEvent) {
    const list = `${40 + Number(participant)} Island\n20 Forest`;
    await Promise.all([
      this.#send(phone, 'registerDeck', { list }),
      this.#desk('setPaid', { participants: [participant], paid: true }),
    ]);
    this.#phones.set(participant, phone);
    this.#told.names[participant] = name;
    this.#told.decks[participant] = list;
  }

  async #playRound(round) {
    await this.#desk('pairRound');
    if (round === 1) {
      const [first, second] = (await this.#read('/desk')).preview.matches;
      await this.#desk('swapInPreview', { participants: [first.seats[0], second.seats[0]] });
    }
    await this.#desk('startRound');
    const { matches } = (await this.#view()).rounds.at(-1);
    await Promise.all([
      this.#desk('announce', { text: `Round ${round} has begun` }),
      this.#desk('addTime', { ms: 60_000 }),
      ...matches.map((match) => this.#playMatch(round, match)),
    ]);
    await this.#desk('endRound', { round });
  }

  async #playMatch(round, { table, seats }) {
    const [one, other] = seats.map((id) => this.#phones.get(id));
    const [wins, roll] = [this.#dice.pick(WINS), this.#dice.random()];
    const wrong = wins.toReversed();
    const ruling = () => this.#send(this.#judge, 'setResult', { round, table, wins });
    if (roll < 0.2) {
      await this.#send(one, 'callJudge', { round });
      await this.#send(this.#judge, 'closeJudgeCall', { round, table });
      await this.#send(this.#judge, 'extendTable', { round, table, ms: 120_000 });
      await ruling();
    } else if (roll < 0.35) {
      await this.#send(one, 'reportResult', { round, wins: wrong });
      await this.#send(other, 'disputeResult', { round });
      await ruling();
    } else if (roll < 0.45) {
      await this.#desk('setResult', { round, table, wins: wrong });
      await this.#desk('clearResult', { round, table });
      await this.#send(other, 'reportResult', { round, wins });
    } else {
      await Promise.all(
        [one, other].map((phone) => this.#send(phone, 'reportResult', { round, wins })),
      );
    }
    this.#told.wins[`${round}/${table}`] = wins;
  }

  /** The Round is taken back for a correction, and ended again. */
  async #secondThoughts(round) {
    const wins = this.#told.wins[`${round}/1`].toReversed();
    await this.#desk('takeBackRound', { round });
    await this.#desk('setResult', { round, table: 1, wins });
    this.#told.wins[`${round}/1`] = wins;
    await this.#desk('endRound', { round });
  }

  async #drop() {
    const staying = [...this.#phones.keys()].filter((id) => !this.#told.dropped.includes(id));
    const [leaver, absent] = this.#dice.shuffled(staying);
    await Promise.all([
      this.#send(this.#phones.get(leaver), 'drop'),
      this.#desk('dropParticipant', { participant: absent }),
    ]);
    this.#told.dropped.push(leaver, absent);
  }
}
