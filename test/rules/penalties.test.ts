import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { gameIds } from '../../engine/index.ts';
import { LIMITS } from '../../server/protocol/limits.ts';
import { infractionNamed, POLICIES, upgradeFor } from '../../server/tournament/view/infractions.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const MINUTE = 60_000;

/** Gives the penalty's id. */
function give(event, participant, penalty, more = {}) {
  event.send('issuePenalty', { participant, infraction: 'Tardiness', penalty, ...more });
  return event.state.penalties.at(-1).id;
}

const opponentOf = (event, id) => event.matchOf(id).seats.find((other) => other !== id);

/** Tries this score, with the games of player 1 first. */
function score(event, own, theirs, type = 'setResult', from = undefined) {
  const { table, seats } = event.matchOf('1');
  const wins = seats.map((id) => (id === '1' ? own : theirs));
  return event.attempt(type, { round: event.number, table, wins, from });
}

const running = (players = 4, settings = {}) =>
  new Rehearsal(players, { swissRounds: 3, ...settings }).start();

test('a Game Loss bounds the score, for players and for Staff, until it is withdrawn', () => {
  const event = running();
  const penaltyId = give(event, '1', 'game-loss');
  assert.equal(event.matchOf('1').gameLosses, ['1']);
  assert.is(score(event, 2, 0, 'reportResult', '1'), 'against-game-loss');
  assert.is(score(event, 2, 0), 'against-game-loss');
  assert.is(score(event, 0, 0), 'against-game-loss', 'nor can they agree a draw of no games');
  assert.is(score(event, 2, 1), undefined);
  event.report().send('endRound').send('withdrawPenalty', { penaltyId });
  assert.is(event.matchOf('1').gameLosses, undefined);
  assert.is(score(event, 2, 0), undefined);
});

test('a Match Loss withdrawn after its Round stays, also through a Drop that is undone', () => {
  const event = running();
  const penaltyId = give(event, '1', 'match-loss');
  event.report().send('endRound').send('withdrawPenalty', { penaltyId }).takeBack();
  const lost = event.matchOf('1');
  assert.equal(lost.forfeits, ['1']);
  event.send('dropParticipant', { participant: '1' });
  event.send('reinstateParticipant', { participant: '1' });
  assert.equal(event.matchOf('1'), lost);
});

test('a Match Loss counts 2-0 in a schedule too, though its player has dropped since', () => {
  const event = new Rehearsal(4, { system: 'round-robin' }).start();
  give(event, '1', 'match-loss');
  const lost = event.drop('1').matchOf('1');
  assert.equal(lost.wins.toSorted(), [0, 2]);
  const penaltyId = give(event, opponentOf(event, '1'), 'match-loss');
  assert.equal(event.send('withdrawPenalty', { penaltyId }).matchOf('1'), lost);
});

test('a no-show who turns up has the whole pod back, with one who left after a Match Loss', () => {
  const event = new Rehearsal(3, { ruleset: 'addendum', tableSize: 3, swissRounds: 2 }).start();
  give(event, '1', 'match-loss');
  const { round } = event.drop('1');
  event.noShow('2');
  event.letPlay('2');
  assert.equal([event.round.matches, event.round.losses ?? []], [round.matches, []]);
});

test('a Game Loss after the Match waits for the next one, past a Bye, and takes only that', () => {
  const event = running(4, { swissRounds: 4 }).report();
  give(event, '1', 'game-loss');
  event.send('clearResult', { round: 1, table: event.matchOf('1').table });
  assert.is(event.matchOf('1').gameLosses, undefined, 'clearing the Result does not pull it back');
  event.report().send('endRound');
  event.send('assignOutcome', { participant: '1', round: 2, outcome: 'bye' }).play().start();
  assert.equal(event.matchOf('1').gameLosses, ['1']);
  assert.is(score(event, 2, 1), undefined);
  event.report().send('endRound').start();
  assert.is(event.matchOf('1').gameLosses, undefined);
});

test('Game Losses at once count as one, or cancel; those apart add up', () => {
  const after = (...steps) => {
    const event = running();
    for (const [who, minutes, more] of steps) {
      event.now += minutes * MINUTE;
      give(event, who === 'own' ? '1' : opponentOf(event, '1'), 'game-loss', more);
    }
    return (event.matchOf('1').gameLosses ?? []).map((id) => (id === '1' ? 'own' : 'other'));
  };
  assert.equal(after(['own', 0], ['own', 1]), ['own']);
  assert.equal(after(['own', 0], ['other', 1]), []);
  assert.equal(after(['own', 0], ['own', 10]), ['own', 'own']);
  assert.equal(after(['own', 0], ['other', 10]), ['own', 'other']);
  assert.equal(after(['own', 0], ['other', 10, { atOnce: true }]), []);
  assert.equal(after(['own', 0], ['own', 0, { atOnce: false }]), ['own', 'own']);
  assert.equal(after(['own', 0, { nextMatch: true }]), []);

  const waiting = new Rehearsal(2);
  give(waiting, '1', 'game-loss');
  waiting.now += 30 * MINUTE;
  give(waiting, '1', 'game-loss');
  assert.equal(waiting.start().matchOf('1').gameLosses, ['1'], 'those that waited come at once');
});

test('a loss follows its player through a repair and a take-back', () => {
  const event = running(6);
  give(event, '1', 'game-loss');
  const other = event.round.matches.find(({ seats }) => !seats.includes('1')).seats[0];
  const marked = () => event.round.matches.flatMap(({ gameLosses }) => gameLosses ?? []);
  event.send('proposeRepair', { round: 1 }).send('swapInRepair', { participants: ['1', other] });
  event.send('applyRepair');
  assert.equal([event.matchOf('1').gameLosses, marked()], [['1'], ['1']]);
  event.takeBack().send('pairRound', { again: true }).start();
  assert.equal([event.matchOf('1').gameLosses, marked()], [['1'], ['1']]);
});

test('a loss given while a played Round is set aside passes over the Result that returns', () => {
  const event = running().report().takeBack();
  give(event, '1', 'match-loss');
  event.start().send('endRound').start();
  assert.equal([event.pointsOf('1'), event.matchOf('1').forfeits], [3, ['1']]);
});

test('a win by a Match Loss comes back from a take-back, whoever has dropped since', () => {
  const event = running(8);
  const winner = opponentOf(event, '1');
  give(event, '1', 'match-loss');
  event.report().send('endRound').drop(winner).takeBack(2).start();
  assert.equal([event.pointsOf('1'), event.pointsOf(winner)], [0, 3]);

  const cut = new Rehearsal(10, { swissRounds: 1, cutSize: 8 }).play().start();
  const [{ entrants }, loser] = [cut.view.openings[1], cut.round.matches[0].seats[1]];
  give(cut, loser, 'match-loss');
  cut.report().send('endRound').drop(loser).takeBack(2).start();
  assert.equal(cut.view.openings[1].entrants, entrants);
  assert.equal(cut.matchOf(loser).forfeits, [loser]);
});

test('a Match Loss that is withdrawn while its Round is set aside does not come back', () => {
  const event = running();
  const penaltyId = give(event, '1', 'match-loss');
  event.report().takeBack().send('withdrawPenalty', { penaltyId }).start();
  assert.is(event.matchOf('1').wins, undefined);
});

test('a Match Loss forfeits without a Drop, and two at one table are a double loss', () => {
  const event = running();
  const opponent = opponentOf(event, '1');
  const first = give(event, '1', 'match-loss');
  assert.equal([event.pointsOf('1'), event.pointsOf(opponent)], [0, 3]);
  assert.not(event.view.participants[0].dropped);
  const second = give(event, opponent, 'match-loss');
  assert.equal([event.pointsOf('1'), event.pointsOf(opponent)], [0, 0]);
  event.send('withdrawPenalty', { penaltyId: first });
  assert.equal([event.pointsOf('1'), event.pointsOf(opponent)], [3, 0]);
  event.send('withdrawPenalty', { penaltyId: second });
  assert.is(event.matchOf('1').wins, undefined);
});

test('withdrawing a Match Loss gives the win against an opponent who never came', () => {
  const event = running();
  const [opponent, penaltyId] = [opponentOf(event, '1'), give(event, '1', 'match-loss')];
  event.noShow(opponent).send('withdrawPenalty', { penaltyId });
  assert.equal([event.matchOf('1').forfeits, event.pointsOf('1')], [[opponent], 3]);
});

test('withdrawing a Match Loss gives the win back against an opponent who left a bracket first', () => {
  const event = new Rehearsal(8, { system: 'single-elimination' }).start();
  const opponent = opponentOf(event, '1');
  event.send('drop', { from: opponent }).send('drop', { from: '1' });
  const penaltyId = give(event, '1', 'match-loss');
  assert.is(event.matchOf('1').forfeits.length, 2);
  event.send('withdrawPenalty', { penaltyId });
  assert.equal(event.matchOf('1').forfeits, [opponent]);
});

test('a second Match Loss takes the next Match, also in a bracket or a schedule', () => {
  for (const system of ['swiss', 'round-robin', 'double-elimination']) {
    const event = new Rehearsal(4, { system }).start();
    give(event, '1', 'match-loss');
    give(event, '1', 'match-loss');
    event.report().send('endRound').start();
    assert.equal(event.matchOf('1').forfeits, ['1'], system);
  }
});

test('in a pod a loss bars its player from winning and from a draw, and the rest play on', () => {
  for (const kind of ['game-loss', 'match-loss']) {
    const event = running(4, { ruleset: 'topdeck' });
    give(event, '1', kind);
    assert.is(score(event, 1, 0, 'reportResult', '2'), 'against-game-loss');
    assert.is(score(event, 0, 0, 'reportResult', '2'), undefined);
    const losers = event.standings.filter(({ losses }) => losses).map(({ id }) => id);
    assert.equal(losers, ['1']);
  }
});

test('a disqualification and its withdrawal give back no more than was taken', () => {
  for (const ruleset of ['mtr', 'topdeck']) {
    const event = running(8, { ruleset });
    const { rounds, participants } = event.view;
    const penaltyId = give(event, '1', 'disqualification');
    assert.equal([event.standings.at(-1).id, event.view.participants[0].dropped], ['1', true]);
    const again = { participant: '1', infraction: 'Theft', penalty: 'disqualification' };
    assert.is(event.attempt('issuePenalty', again), 'has-disqualification');
    event.send('withdrawPenalty', { penaltyId });
    assert.equal([event.view.rounds, event.view.participants], [rounds, participants], ruleset);
  }
  const event = running().report().drop('1');
  event.send('withdrawPenalty', { penaltyId: give(event, '1', 'disqualification') });
  assert.equal(event.view.participants[0], { id: '1', name: 'P1', dropped: true });
  assert.is(event.pointsOf('1'), 3);
});

test('a disqualification that is withdrawn while its Round is set aside leaves no loss', () => {
  for (const settings of [{}, { ruleset: 'topdeck' }, { system: 'round-robin' }]) {
    for (const steps of [1, 3]) {
      const event = running(8, settings).report().send('endRound').start();
      const { seats } = event.matchOf('1');
      const penaltyId = give(event, '1', 'disqualification');
      event.takeBack(steps).send('withdrawPenalty', { penaltyId });
      if (steps > 1) event.play().send('pairRound');
      if (event.desk.preview.stale) event.send('repairPreview');
      assert.equal(event.desk.preview.lost, []);
      assert.equal([event.start().matchOf('1').wins, event.round.losses], [undefined, undefined]);
      if (steps === 1) assert.equal(event.matchOf('1').seats.toSorted(), seats.toSorted());
    }
  }
});

test("a penalty that is withdrawn while set aside leaves the opponent's no-show standing", () => {
  for (const kind of ['match-loss', 'disqualification']) {
    const event = running();
    const [opponent, penaltyId] = [opponentOf(event, '1'), give(event, '1', kind)];
    event.noShow(opponent).takeBack().send('withdrawPenalty', { penaltyId }).start();
    assert.equal([event.matchOf('1').forfeits, event.pointsOf('1')], [[opponent], 3], kind);
  }
});

test('a disqualification after the end can be withdrawn whole once the event goes on', () => {
  const event = running().report().send('endRound').send('finishTournament');
  const penaltyId = give(event, '1', 'disqualification');
  assert.ok(event.send('reopenTournament').view.participants[0].dropped);
  event.send('withdrawPenalty', { penaltyId });
  assert.equal(event.view.participants[0], { id: '1', name: 'P1' });
});

test('a penalty stays while the event is cancelled, as its Match could not be reopened', () => {
  const event = running();
  const penaltyId = give(event, '1', 'match-loss');
  event.send('cancelTournament');
  assert.is(event.attempt('withdrawPenalty', { penaltyId }), 'tournament-cancelled');
  event.send('reopenTournament').send('withdrawPenalty', { penaltyId });
  assert.is(event.matchOf('1').wins, undefined);
});

test('an amendment changes what the penalty does, and never takes a second Match', () => {
  const event = running();
  const penaltyId = give(event, '1', 'warning', { note: 'Late' });
  const amend = (fields) => event.send('amendPenalty', { penaltyId, ...fields }).matchOf('1');
  assert.equal(amend({ penalty: 'disqualification' }).forfeits, ['1']);
  assert.equal(amend({ penalty: 'match-loss' }).forfeits, ['1']);
  assert.not(event.view.participants[0].dropped);
  const { wins, gameLosses } = amend({ penalty: 'game-loss' });
  assert.equal([wins, gameLosses], [undefined, ['1']]);
  assert.equal(amend({ note: '' }).gameLosses, ['1']);
  assert.is(event.state.penalties[0].note, undefined);

  score(event, 2, 1);
  event.report().send('endRound').start();
  assert.is(amend({ penalty: 'match-loss' }).wins, undefined);
  assert.is(event.attempt('amendPenalty', { penaltyId: 9 }), 'unknown-penalty');
});

test("a penalty must be one of the Game's, and there is an end to them", () => {
  const prize = { participant: '1', infraction: 'Drew a card', penalty: 'double-prize' };
  assert.is(running().attempt('issuePenalty', prize), 'penalty-not-in-game');
  const event = running(4, { ruleset: 'pokemon' });
  for (let i = 0; i < LIMITS.recordsOfOnePlayer; i++)
    event.send('issuePenalty', prize).send('addNote', { participant: '1', text: 'Again' });
  assert.is(event.attempt('issuePenalty', prize), 'too-many-penalties');
  assert.is(event.attempt('addNote', { participant: '1', text: 'Again' }), 'too-many-notes');
  event.send('issuePenalty', { ...prize, participant: '2' });
});

test("each Game's defaults and upgrades are penalties that it has", () => {
  for (const game of gameIds) {
    const { kinds, infractions } = POLICIES[game];
    for (const one of infractions) {
      assert.ok(
        [one.penalty, one.upgrade?.to ?? one.penalty].every((kind) => kinds.includes(kind)),
      );
      assert.is(infractionNamed(game, one.name.toUpperCase().replace(' –', ',')), one);
    }
  }
});

test('an upgrade is proposed by infraction and by day, and is never applied unasked', () => {
  const timeZone = 'Europe/Berlin';
  const at = (time) => Date.parse(`2027-01-${time}:00+01:00`);
  const proposed = (game, name, times, now, infraction = name) => {
    const earlier = times.map((time) => ({ infraction, at: at(time) }));
    return upgradeFor(infractionNamed(game, name), earlier, { now: at(now), timeZone })?.to;
  };
  const twice = ['02T10:00', '02T22:00'];
  assert.is(proposed('magic', 'Game Rule Violation', twice.slice(1), '02T23:00'), undefined);
  assert.is(proposed('magic', 'Game Rule Violation', twice, '03T00:30'), 'game-loss');
  assert.is(proposed('magic', 'Game Rule Violation', twice, '03T09:00'), undefined);
  assert.is(proposed('magic', 'Game Rule Violation', twice, '02T23:00', 'Slow Play'), undefined);
  assert.is(proposed('magic', 'Failure to Maintain Game State', twice, '02T23:00'), undefined);
  assert.is(proposed('magic', 'Slow Play', ['02T10:00'], '02T11:00'), 'game-loss');
  assert.is(proposed('magic', 'Unsporting Conduct - Major', twice, '03T09:00'), 'disqualification');
  assert.is(proposed('yugioh', 'Slow Play - Minor', ['02T10:00'], '03T09:00'), 'game-loss');
  assert.is(proposed('pokemon', 'Pace of Play - Minor', twice, '02T23:00'), undefined);

  const event = running();
  for (let i = 0; i < 3; i++) give(event, '1', 'warning', { infraction: 'Slow Play' });
  assert.is(event.matchOf('1').gameLosses, undefined);
});

test('a player who drops before Round 1 keeps their penalties', () => {
  const event = new Rehearsal(4);
  give(event, '1', 'game-loss');
  event.send('drop', { from: '1' }).send('drop', { from: '2' });
  assert.equal([event.ids, event.state.penalties.length], [['1', '3', '4'], 1]);
  assert.ok(event.view.participants[0].dropped);
});

test.run();
