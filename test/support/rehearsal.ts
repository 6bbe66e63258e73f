// A Tournament with no server or database, for tests of the rules alone.
import assert from 'node:assert/strict';
import { commandSchema } from '../../server/tournament/commands.ts';
import { decide } from '../../server/tournament/decide.ts';
import { deskOf } from '../../server/tournament/desk.ts';
import { newTournament, type Tournament } from '../../server/tournament/state.ts';
import { winsNeeded } from '../../server/tournament/view/scores.ts';
import { settingsFor } from '../../server/tournament/view/settings.ts';
import { withSummaries } from '../../server/tournament/view/summaries.ts';
import { plainRecord, standingsWithNames } from '../../server/reports/standings.ts';
import { pairs } from './tables.ts';

const OWNER = { id: 'owner', username: 'Owner' };

export const FEE = { fee: { amount: 500, currency: 'EUR' } };

/** Its players have the ids 1, 2, 3 and so on, and are named for them. */
export class Rehearsal {
  state: Tournament;
  now = 0;
  events = [];

  constructor(players: number, { seed = 'rehearsal', ...asked } = {}) {
    const tableSize = ['addendum', 'topdeck'].includes(asked.ruleset) ? 4 : 2;
    const settings = settingsFor({ name: 'Rehearsal', ruleset: 'mtr', tableSize, ...asked });
    this.state = newTournament({ id: 'rehearsal', seed, owner: OWNER, settings });
    this.add(players);
  }

  get view() {
    return withSummaries(this.state.view);
  }

  get desk() {
    return deskOf(this.state, '');
  }

  get preview() {
    return this.desk.preview;
  }

  get record() {
    return plainRecord(this.state.view);
  }

  get ids() {
    return this.view.participants.map(({ id }) => id);
  }

  get number() {
    return this.view.rounds.length;
  }

  get round() {
    return this.view.rounds.at(-1);
  }

  /** Everybody who has a Seat in the latest Round. */
  get paired() {
    return this.round.matches.flatMap(({ seats }) => seats);
  }

  get standings() {
    return standingsWithNames(this.state.view);
  }

  /** Gives the refusal, if there is one. `from` is a player; without it the Owner sends. */
  #submit(type, { from, ...fields } = {}) {
    const { view, details } = this.state;
    const actor = from
      ? { account: null, grants: [{ kind: 'guest', participant: from, link: details[from].link }] }
      : { account: { ...OWNER, locked: false }, grants: [] };
    const decision = decide(this.state, commandSchema.parse({ type, ...fields }), {
      ...{ actor, now: this.now, checkInCode: 'bcdfg', accounts: new Map(), decks: new Map() },
      seed: `${view.seed} ${view.version}`,
    });
    this.state = decision.tournament ?? this.state;
    this.events = this.events.concat(decision.events ?? []);
    return decision.refusal;
  }

  /** Gives the refusal's code, if there is one. */
  attempt(type, fields = {}) {
    return this.#submit(type, fields)?.code;
  }

  /** Expects this refusal, and gives it. */
  refused(type, fields, code) {
    const refusal = this.#submit(type, fields);
    assert.equal(refusal?.code, code);
    assert.ok(refusal.message);
    return refusal;
  }

  send(type, fields = {}) {
    assert.equal(this.attempt(type, fields), undefined, `${type} is accepted`);
    return this;
  }

  /** Gives the id of the last one added. */
  add(count = 1) {
    const first = this.state.counters.participant + 1;
    this.send('addGuests', { names: Array.from({ length: count }, (_, i) => `P${first + i}`) });
    return this.ids.at(-1);
  }

  update(settings) {
    return this.send('updateSettings', { settings });
  }

  assign(participant, round, outcome) {
    return this.send('assignOutcome', { participant, round, outcome });
  }

  pay(participants = this.ids, paid = true) {
    return this.send('setPaid', { participants, paid });
  }

  drop(participant) {
    return this.send('dropParticipant', { participant });
  }

  /** Pairs, by hand where `tables` are given, and starts. */
  start(tables?, byes = []) {
    if (!this.state.preview) this.send('pairRound');
    if (tables) this.send('editPreview', { matches: tables.map((seats) => ({ seats })), byes });
    return this.send('startRound');
  }

  matchOf(id) {
    return this.round.matches.find(({ seats }) => seats.includes(id));
  }

  /** The lowest id wins each of these Matches, or else each that is still open. */
  report(
    matches = this.round.matches.filter(({ wins }) => !wins),
    winnerOf = (seats) => String(Math.min(...seats)),
  ) {
    for (const { table, seats } of matches) {
      const winner = winnerOf(seats);
      const wins = seats.map((id) => (id === winner ? winsNeeded(this.round.bestOf) : 0));
      this.send('setResult', { round: this.number, table, wins });
    }
    return this;
  }

  /** Each open Match goes to the first of `winners` in it, or else to its first Seat. */
  win(winners = []) {
    return this.report(undefined, (seats) => winners.find((id) => seats.includes(id)) ?? seats[0]);
  }

  end(winners = []) {
    return this.win(winners).send('endRound');
  }

  playToTheEnd() {
    while (this.view.status !== 'finished') this.start().end();
    return this;
  }

  play(rounds = 1) {
    for (let round = 0; round < rounds; round++) this.start().report().send('endRound');
    return this;
  }

  /** Takes this many steps back, and confirms what each sets aside. */
  takeBack(steps = 1) {
    for (let step = 0; step < steps; step++) {
      const results = this.round?.matches.filter(({ wins }) => wins).length;
      this.send('takeBackRound', { results });
    }
    return this;
  }

  propose(fields = {}) {
    return this.send('proposeRepair', { round: this.number, ...fields });
  }

  repair() {
    return this.propose().send('applyRepair');
  }

  noShow(participant) {
    return this.send('markNoShow', { round: this.number, participant });
  }

  letPlay(participant) {
    return this.send('letPlay', { round: this.number, participant });
  }

  standingOf(id) {
    return this.standings.find((row) => row.id === id);
  }

  pointsOf(id) {
    return this.standingOf(id).points;
  }

  /** Gives wins and losses, as in `2-1`. */
  winsAndLossesOf(id) {
    const { wins, losses } = this.standingOf(id);
    return `${wins}-${losses}`;
  }
}

/** The odd ids won Round 1. Round 2 runs as 1-3, 5-7, 2-4 and 6-8, and table 1 has finished. */
export const underWay = () =>
  new Rehearsal(8, { roundLengthMs: 3_000_000 })
    .start(pairs('12', '34', '56', '78'))
    .end()
    .start(pairs('13', '57', '24', '68'))
    .send('setResult', { round: 2, table: 1, wins: [2, 1] });
