import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import * as assert from 'uvu/assert';
import { LIMITS } from '../../server/protocol/limits.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD } from '../support/person.ts';
import { scratchFolder } from '../support/scratch.ts';
import { tablecall } from '../support/server.ts';
import { stories } from '../support/stories.ts';
import { pairs } from '../support/tables.ts';

const test = stories('Judges at work');

const warning = (participant, more = {}) => ({
  ...{ type: 'issuePenalty', participant, infraction: 'Slow Play', penalty: 'warning' },
  ...more,
});
const rowsOf = (csv) => Papa.parse(csv.trim(), { header: true }).data;

async function judgeOf(event, account) {
  const person = await account('Judge');
  await event.send({ type: 'addJudge', username: person.username });
  return event.as(person);
}

test('the first Judge turns the tools on; a penalty alone does not', async (context) => {
  const event = await context.tournament({ guests: 2 });
  await event.send(warning('1'));
  assert.is((await event.view()).settings.judging, false);
  await judgeOf(event, context.account);
  assert.is((await event.view()).settings.judging, true);
});

test('Staff read all penalties, a player their own, and the log keeps every step', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const judge = await judgeOf(event, context.account);
  await event.startRound(pairs('12', '34'));
  const { penaltyId } = await judge.send(warning('1', { note: 'Shuffled for ages' }));
  await judge.send(warning('3'));
  const [{ at, ...own }, ...others] = await (await event.asGuest('1')).read('/penalties');
  assert.equal(own, {
    ...{ id: penaltyId, participant: '1', infraction: 'Slow Play', penalty: 'warning' },
    ...{ note: 'Shuffled for ages', by: judge.person.username, round: 1, table: 1 },
  });
  assert.ok(Math.abs(at - Date.now()) < 600_000);
  assert.equal([others, await (await event.asGuest('2')).read('/penalties')], [[], []]);
  assert.is((await judge.read('/penalties')).length, 2);

  await judge.send({ type: 'amendPenalty', penaltyId, penalty: 'game-loss' });
  await event.send({ type: 'withdrawPenalty', penaltyId });
  await judge.refused({ type: 'withdrawPenalty', penaltyId }, 'unknown-penalty');
  const { rows } = await event.read('/log?participant=1');
  assert.equal(
    rows.slice(0, 3).map(({ events: [{ type, penalty }] }) => `${type} ${penalty}`),
    ['penaltyWithdrawn game-loss', 'penaltyAmended game-loss', 'penaltyIssued warning'],
  );
});

test('texts stay text in the spreadsheet, and are refused past their limits', async (context) => {
  const event = await context.tournament({ guests: ['=Ada', 'Ben'] });
  const note = '@SUM(A1)\n"Quoted", <b>bold</b>';
  await event.send(warning('1', { infraction: '=1+1', note }));
  await event.send({ type: 'setIdentity', participant: '1', playerId: '+0042' });
  const [row] = rowsOf(await event.read('/penalties.csv'));
  assert.equal(
    [row.player, row.playerId, row.infraction, row.note, row.round],
    ["'=Ada", "'+0042", "'=1+1", `'${note}`, '0'],
  );
  assert.is(rowsOf(await event.read('/players.csv'))[0].playerId, "'+0042");

  const long = (limit) => 'x'.repeat(limit + 1);
  for (const [field, command] of [
    ['infraction', warning('1', { infraction: long(LIMITS.nameLength) })],
    ['infraction', warning('1', { infraction: ' ' })],
    ['note', warning('1', { note: long(LIMITS.noteLength) })],
    ['note', warning('1', { note: 'a\u0000' })],
    ['penalty', warning('1', { penalty: 'flogging' })],
    ['text', { type: 'addNote', participant: '1', text: long(LIMITS.noteLength) }],
    ['playerId', { type: 'setIdentity', participant: '1', playerId: long(LIMITS.playerIdLength) }],
  ]) {
    assert.is((await event.refused(command, 'invalid-input')).details.field, field);
  }
  await event.refused(warning('9'), 'unknown-participant');
});

test('of two Judges who tap at once, one watches and the other is told who', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const judges = [await judgeOf(event, context.account), await judgeOf(event, context.account)];
  const [{ id }] = (await event.startRound()).matches;
  const watch = { type: 'markTable', round: 1, table: 1, state: 'watching' };
  const mark = async () => (await event.read()).views.staff.marks[id];

  const answers = await Promise.all(judges.map((judge) => judge.attempt(watch)));
  const [winner, loser] = answers[0].status === 200 ? judges : judges.toReversed();
  const { username } = winner.person;
  const refusals = answers.flatMap(({ body }) => (body.code ? [[body.code, body.details]] : []));
  assert.equal(refusals, [['table-is-watched', { table: 1, username }]]);
  assert.is((await mark()).by, username);
  await loser.refused({ ...watch, state: 'empty' }, 'table-is-watched');

  await loser.send({ ...watch, insteadOf: username });
  assert.is((await mark()).by, loser.person.username);
  await event.send({ type: 'removeJudge', username: loser.person.username });
  assert.is((await mark()).state, 'playing', 'who has left watches nothing');
  await winner.send(watch);
  await event.fillResults();
  await winner.refused(watch, 'table-is-reported');
});

test('a real name stands for the username, and a player gives their own before Round 1', async (context) => {
  const event = await context.tournament({ guests: 1, judging: true });
  const player = await event.asNewAccount();
  const identity = { type: 'setIdentity', participant: '2' };
  await player.refused({ ...identity, participant: '1', playerId: '1' }, 'identity-by-staff');
  await event.refused({ ...identity, participant: '1', realName: 'Al' }, 'guest-has-no-username');
  await player.send({ ...identity, realName: 'Ada Novak', playerId: '4711' });
  await event.send({ ...identity, participant: '1', playerId: '4711' });

  const username = `${player.person.username}x`;
  await player.person.ok('PATCH', '/api/me', { username });
  await event.startRound();
  assert.is((await event.standingOf('2')).name, 'Ada Novak');
  assert.not.match(JSON.stringify(await (await event.asGuest('1')).read()), /Player\d|4711/);
  assert.equal(await event.read('/players/2'), {
    ...{ username, playerId: '4711', sameId: ['1'], hasDeck: false, notes: [] },
  });
  await player.refused({ ...identity, realName: 'Bo' }, 'identity-by-staff');
  await event.send({ ...identity, realName: null });
  assert.equal((await event.view()).participants[1], { id: '2', name: username, account: true });
});

test("one's own data has it all, and a Deletion or a removal leaves no name or id", async (context) => {
  const event = await context.tournament({ guests: 1 });
  const player = await event.asNewAccount();
  await event.asNewAccount();
  const give = (participant, realName, playerId) =>
    event.send({ type: 'setIdentity', participant, realName, playerId });
  await give('1', undefined, 'ID-stays');
  await give('2', 'Erased Typo', 'ID-erased-1');
  await give('2', 'Erased Name', 'ID-erased-2');
  await give('3', 'Erased Leaver', 'ID-erased-3');
  await event.send({ type: 'removeParticipant', participant: '3' });
  await event.playRound();
  await event.send(warning('2'));
  await event.send(warning('1', { infraction: 'Not theirs' }));
  await event.send({ type: 'addNote', participant: '2', text: 'Needs a low table' });

  const [own] = (await player.person.get('/api/me/data')).tournaments;
  assert.equal(
    [own.participant.name, own.playerId, own.penalties.map((p) => p.infraction), own.notes[0].text],
    ['Erased Name', 'ID-erased-2', ['Slow Play'], 'Needs a low table'],
  );

  await player.person.post('/api/me/deletion', { password: PASSWORD });
  const { username } = player.person;
  assert.equal((await event.view()).participants[1], { id: '2', name: username });
  const backup = join(scratchFolder(), 'backup.gz');
  assert.match(await tablecall(context.server.env, 'backup', backup), /^0: /);
  const stored = gunzipSync(readFileSync(backup)).toString();
  const kept = stored + JSON.stringify([await event.read('/export'), await event.read('/log')]);
  assert.match(stored, 'ID-stays');
  assert.equal(kept.match(/Erased \w+|ID-erased-\d/g), null);
});

test('penalties, notes and ids travel in the export, and go on working', async (context) => {
  const event = await context.tournament({ guests: 6 });
  await event.startRound(pairs('12', '34', '56'));
  await event.send(warning('1', { penalty: 'game-loss' }));
  await event.send(warning('3', { penalty: 'match-loss', nextMatch: true }));
  const { penaltyId } = await event.send(warning('5', { penalty: 'disqualification' }));
  await event.send({ type: 'addNote', participant: '2', text: 'Borrowed sleeves' });
  await event.send({ type: 'setIdentity', participant: '2', playerId: '4711' });
  const file = await event.read('/export');
  const imported = (changes) => ['POST', '/api/tournaments/import', { ...file, ...changes }];

  const copy = new TestEvent((await event.person.ok(...imported())).id, event.person);
  for (const under of ['/penalties', '/players/2'])
    assert.equal(await copy.read(under), await event.read(under));
  await copy.refused({ type: 'setResult', round: 1, table: 1, wins: [2, 0] }, 'against-game-loss');
  await copy.send({ type: 'withdrawPenalty', penaltyId });
  assert.is((await copy.round()).matches[2].wins, undefined);
  assert.is((await copy.send(warning('2'))).penaltyId, penaltyId + 1);
  await copy.endRound(['2']);
  const { matches } = await copy.startRound();
  assert.equal(
    matches.flatMap(({ forfeits = [] }) => forfeits),
    ['3'],
  );

  const [first] = file.penalties;
  for (const [field, penalties] of [
    ['penalties[0].participant', [{ ...first, participant: '77' }]],
    ['penalties[1].id', [first, first]],
    ['penalties[0].penalty', [{ ...first, penalty: 'flogging' }]],
  ]) {
    assert.is((await event.person.request(...imported({ penalties }))).body.details.field, field);
  }
});

test('short names hide a real name too, except from Staff', async ({ tournament }) => {
  const event = await tournament({ shortNames: true });
  const player = await event.asNewAccount();
  await event.send({ type: 'setIdentity', participant: '1', realName: 'Ada Novak' });
  assert.is((await player.view()).participants[0].name, 'Ada N.');
  const [{ name, username }] = rowsOf(await event.read('/players.csv'));
  assert.equal([name, username], ['Ada Novak', player.person.username]);
});

test.run();
