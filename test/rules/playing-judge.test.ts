import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { applyEvents } from '../../server/tournament/apply.ts';
import { commandSchema } from '../../server/tournament/commands.ts';
import { decide } from '../../server/tournament/decide.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const ADA = { id: 'ada', username: 'Ada' };
const WARNING = { infraction: 'Slow Play', penalty: 'warning' };

/** Ada plays as number 4, and everybody has the penalty and the note of their own number. */
function withAda(office) {
  const event = new Rehearsal(3, { roundLengthMs: 60_000 });
  event.state = applyEvents(event.state, [
    { type: 'participantsAdded', newcomers: [{ id: '4', name: 'Ada', accountId: ADA.id }] },
    { type: office, account: ADA },
  ]);
  for (const participant of event.ids)
    event
      .send('issuePenalty', { participant, ...WARNING })
      .send('addNote', { participant, text: 'Late' });
  return event.start();
}

/** Gives the answers to all that Ada could decide about a player and their table in Round 1. */
function answersAbout(event, participant) {
  const { table } = event.view.rounds[0].matches.find(({ seats }) => seats.includes(participant));
  const [at, id] = [{ round: 1, table }, Number(participant)];
  const commands = {
    setResult: { ...at, wins: [2, 0] },
    clearResult: at,
    extendTable: { ...at, ms: 60_000 },
    issuePenalty: { participant, ...WARNING },
    amendPenalty: { penaltyId: id, penalty: 'game-loss' },
    withdrawPenalty: { penaltyId: id },
    addNote: { participant, text: 'Early' },
    removeNote: { noteId: id },
  };
  const circumstances = {
    actor: { account: { ...ADA, locked: false }, grants: [] },
    now: 0,
    seed: '',
  };
  return Object.entries(commands).map(
    ([type, fields]) =>
      decide(event.state, commandSchema.parse({ type, ...fields }), circumstances).refusal?.code,
  );
}

const [REFUSED, ACCEPTED] = ['judge-is-involved', undefined].map((code) => Array(8).fill(code));

test('a Judge who plays decides about every table but their own', () => {
  const event = withAda('judgeAdded');
  const { seats } = event.matchOf('4');
  for (const id of event.ids)
    assert.equal(answersAbout(event, id), seats.includes(id) ? REFUSED : ACCEPTED);
});

test('their own Result and record stay closed to them after the Round, unlike their opponent', () => {
  const event = withAda('judgeAdded');
  const opponent = event.matchOf('4').seats.find((id) => id !== '4');
  event.report().send('endRound');
  assert.equal(answersAbout(event, '4').toSpliced(1, 2), REFUSED.slice(2));
  assert.equal(answersAbout(event, opponent).slice(3), ACCEPTED.slice(3));
});

test('an Organizer who plays decides their own case too', () => {
  assert.equal(answersAbout(withAda('coOrganizerAdded'), '4'), ACCEPTED);
});

test.run();
