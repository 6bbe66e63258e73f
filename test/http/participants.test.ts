import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Participants');
const OPEN = { visibility: 'public', signUp: true };
const names = async (event) => (await event.view()).participants.map(({ name }) => name);

test('an Organizer adds Guests, Accounts and themselves', async ({ tournament, account }) => {
  const event = await tournament({ guests: [' Ann '] });
  const usernames = [(await account()).username, event.person.username];
  const receipt = await event.send({ type: 'addAccounts', usernames });

  assert.equal(receipt.participants, ['2', '3']);
  assert.equal(await names(event), ['Ann', ...usernames]);
  assert.is((await event.viewer()).participant, '3');
});

test('one unknown username adds nobody', async ({ tournament }) => {
  const event = await tournament();
  const usernames = [event.person.username, 'Nobody Here'];
  const { message } = await event.refused({ type: 'addAccounts', usernames }, 'unknown-account');
  assert.match(message, 'Nobody Here');
});

test('a sign-up counts at once, and once', async ({ tournament, account }) => {
  const event = await tournament(OPEN);
  const player = event.as(await account());
  const answers = await Promise.all([1, 2, 3].map(() => player.attempt({ type: 'signUp' })));

  assert.equal(answers.map(({ status }) => status).sort(), [200, 409, 409]);
  assert.equal(await names(event), [player.person.username]);
});

test('sign-up needs to be open, and closes with Round 1', async ({ tournament, account }) => {
  const event = await tournament({ visibility: 'public', guests: 2 });
  const player = event.as(await account());
  await player.refused({ type: 'signUp' }, 'sign-up-closed');

  await event.send({ type: 'updateSettings', settings: { signUp: true } });
  await event.startRound();
  await player.refused({ type: 'signUp' }, 'sign-up-closed');
  await player.refused({ type: 'joinAsGuest', name: 'Late' }, 'sign-up-closed');
});

test('the limit holds in a race, but not for an Organizer', async ({ tournament, stranger }) => {
  const event = await tournament({ ...OPEN, limit: 4, guests: 2 });
  const join = (_, i) => event.as(stranger()).attempt({ type: 'joinAsGuest', name: `R${i}` });
  const answers = await Promise.all(Array.from({ length: 20 }, join));

  assert.is(answers.filter(({ status }) => status === 200).length, 2);
  assert.is(answers.filter(({ body }) => body.code === 'tournament-full').length, 18);
  await event.send({ type: 'addGuests', names: ['Fifth'] });
  assert.is((await names(event)).length, 5);
});

test('a Drop before Round 1 frees the place', async ({ tournament, stranger }) => {
  const event = await tournament({ ...OPEN, limit: 2, guests: 2 });
  await (await event.asGuest('1')).send({ type: 'drop' });
  await event.as(stranger()).send({ type: 'joinAsGuest', name: 'Next' });
  assert.equal(await names(event), ['P2', 'Next']);
});

test('whoever drops keeps their points and is not paired again', async ({ tournament }) => {
  const event = await tournament({ guests: 4 });
  const first = await event.playRound(['1']);
  await (await event.asGuest('1')).send({ type: 'drop' });
  const second = await event.startRound();

  assert.not([...second.paired, ...second.byes].includes('1'));
  assert.is(second.byes.length, 1);
  assert.is((await event.standingOf('1')).points, 3);
  const beaten = first.matches.find(({ seats }) => seats.includes('1')).seats.find((id) => id > 1);
  assert.is((await event.standingOf(beaten)).tiebreakers.omw, 1);
});

test('the unpaid hold a place, and are paired once they pay', async ({ tournament, stranger }) => {
  const fee = { amount: 500, currency: 'EUR' };
  const event = await tournament({ ...OPEN, fee, limit: 4, guests: 4, swissRounds: 2 });
  await event.as(stranger()).refused({ type: 'joinAsGuest', name: 'Fifth' }, 'tournament-full');
  await event.refused({ type: 'pairRound' }, 'too-few-participants');
  const pay = (participant) =>
    event.send({ type: 'setPaid', participants: [participant], paid: true });

  await Promise.all(['1', '2'].map(pay));
  assert.equal((await event.read('/desk')).unpaid, ['3', '4']);
  const first = await event.playRound();
  assert.equal([first.paired.sort(), first.byes], [['1', '2'], []]);
  assert.is((await event.standingOf('3')).losses, 0);

  await Promise.all(['3', '4'].map(pay));
  assert.is((await event.startRound()).paired.length, 4);
});

test('namesakes are told apart, and odd names stay as they are', async ({ tournament }) => {
  const odd = ['Jürgen 🧙, "the Wise"', '=1+1', "x'; drop table accounts; --", '\\u0000'];
  const event = await tournament({ guests: ['Sam', 'sam', ...odd] });
  const shown = (await event.read('/standings')).map(({ name }) => name);
  assert.equal(shown.sort(), ['Sam #1', 'sam #2', ...odd].sort());

  const csv = await event.read('/standings.csv');
  assert.match(csv, ',"Jürgen 🧙, ""the Wise""",');
  assert.match(csv, `,"'=1+1",`, 'a spreadsheet must not run a name');
});

test('a team is one Participant with members', async ({ tournament }) => {
  const event = await tournament({ teams: true, guests: ['Red', 'Blue'] });
  const edit = { participant: '1', name: 'Crimson', members: ['Ann', 'Ben'], group: 'North' };
  await event.send({ type: 'editParticipant', ...edit });
  const [team] = (await event.read('/record')).participants;
  assert.equal(team, { id: '1', group: 'North', members: ['Ann', 'Ben'] });
  assert.equal(await names(event), ['Crimson', 'Blue']);
});

test.run();
