import * as assert from 'uvu/assert';
import { setLocked } from '../support/admin.ts';
import { check } from '../support/axe.ts';
import { browserStories, reload, visit } from '../support/browser.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { deskOf } from './desk-support.ts';
import { connection, lookAgain, phoneOf, shows, tap } from './phone-support.ts';

const test = browserStories('being told what has happened');

const says = (page, text) => page.getByRole('main').getByText(text).waitFor();
const mainOf = (page) => page.innerText('main');

async function signIn(page, { username }) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await tap(page, 'Sign in');
}

async function playerWithAccount({ tournament, device }, visibility) {
  const event = await tournament({ guests: 3, visibility });
  const { person } = await event.asNewAccount();
  await event.startRound();
  const phone = await device('phone', person);
  await visit(phone, `/t/${event.id}`);
  await connection(phone, 'live');
  return { event, person, phone };
}

async function signOutEverywhere({ server, username }) {
  const elsewhere = new Person(server);
  await elsewhere.post('/api/sign-ins', { username, password: PASSWORD });
  await elsewhere.ok('DELETE', '/api/sign-ins');
}

test('a player who is signed out from elsewhere is told, and led back to the table', async (context) => {
  for (const visibility of ['public', 'private']) {
    const { person, phone } = await playerWithAccount(context, visibility);
    await signOutEverywhere(person);
    for (const again of [() => {}, reload]) {
      await again(phone);
      await says(phone, 'You have been signed out');
      assert.not.match(await mainOf(phone), 'Just arrived?');
      assert.not.match(await phone.innerText('header'), person.username);
    }
    await check(phone, `signed out ${visibility}`);
    await phone.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
    await signIn(phone, person);
    await shows(phone, `Playing as ${person.username}`);
  }
});

test('a player who is locked is told, and has the table again once unlocked', async (context) => {
  for (const visibility of ['public', 'private']) {
    const { person, phone } = await playerWithAccount(context, visibility);
    await setLocked(person);
    await says(phone, 'An admin has locked your account');
    assert.not.match(await mainOf(phone), /Just arrived|Find my name|on the list|for the link/);
    await check(phone, `locked ${visibility}`);
    await setLocked(person, false);
    await lookAgain(phone);
    await shows(phone, `Playing as ${person.username}`);
    await phone.getByText('has locked your account').waitFor({ state: 'detached' });
  }
});

test("a Judge's link leads through signing in, whether or not its event exists", async (context) => {
  const event = await context.tournament({ guests: 2 });
  const [judge, other] = [await context.account('Judge'), await context.account('Other')];
  await event.send({ type: 'addJudge', username: judge.username });
  const phone = await context.device('phone');
  const wrong = await context.device('phone', other);
  const seen = [];
  for (const id of ['bbbbbbbbbb', event.id]) {
    for (const page of [phone, wrong]) await visit(page, `/t/${id}/judge`);
    seen.push([await mainOf(phone), await mainOf(wrong)]);
  }
  assert.equal(seen[0], seen[1]);
  assert.match(seen[1][1], `You are signed in as ${other.username}`);
  await check(wrong, 'not a judge');
  await says(phone, 'for a tournament’s organizers and judges');
  await check(phone, 'sign in to judge');
  await signIn(phone, judge);
  await phone.getByRole('heading', { name: 'Friday Night' }).waitFor();
});

test('a Co-organizer who is removed, or signed out, is told', async (context) => {
  for (const visibility of ['private', 'public']) {
    const event = await context.tournament({ guests: 2, visibility });
    const helper = await context.account('Helper');
    const { username } = helper;
    await event.send({ type: 'addCoOrganizer', username });
    const desk = await deskOf(context.device, event.as(helper));
    await connection(desk, 'live');
    await event.send({ type: 'removeCoOrganizer', username });
    await says(desk, 'You are no longer an organizer of Friday Night');
    await check(desk, `removed ${visibility}`);

    await event.send({ type: 'addCoOrganizer', username });
    await visit(desk, `/t/${event.id}/desk`);
    await connection(desk, 'live');
    await signOutEverywhere(helper);
    await says(desk, 'You have been signed out');
  }
});

test('a Guest who has left the list, lost the link or lost the event is told which', async (context) => {
  const event = await context.tournament({ guests: 3 });
  const drop = async (phone) => {
    await tap(phone, 'Drop from the tournament');
    await tap(phone, 'Yes, drop');
  };
  for (const [id, act, text] of [
    ['1', drop, 'You are no longer on the list'],
    ['2', () => event.send({ type: 'replaceGuestLink', participant: '2' }), 'has been replaced'],
    ['3', () => event.send({ type: 'deleteTournament' }), 'has been deleted'],
  ]) {
    const phone = await phoneOf(context.device, event, id);
    await connection(phone, 'live');
    await act(phone);
    await says(phone, text);
    await reload(phone);
    await says(phone, text);
    await check(phone, `guest ${text}`);
  }

  const open = await context.tournament({ guests: 3, visibility: 'public' });
  await open.startRound();
  const phone = await phoneOf(context.device, open, '1');
  await connection(phone, 'live');
  await open.send({ type: 'replaceGuestLink', participant: '1' });
  await says(phone, 'has been replaced');
  assert.not.match(await mainOf(phone), 'Just arrived?');
});

test("another's personal link asks before it takes the place of one's own", async (context) => {
  const event = await context.tournament({ guests: ['Ada', 'Ben'] });
  const links = await event.read('/guest-links');
  const phone = await phoneOf(context.device, event, '1');
  await visit(phone, links['2']);
  await says(phone, 'This is Ben’s personal link');
  await check(phone, 'switch player');
  await phone.getByRole('link', { name: 'Stay as Ada' }).click();
  await shows(phone, 'Playing as Ada');

  await visit(phone, links['2']);
  await tap(phone, 'Switch to Ben');
  await shows(phone, 'Playing as Ben');
  assert.is(phone.url(), `${context.server.url}/t/${event.id}`);

  const { person } = await event.asNewAccount();
  const signedIn = await context.device('phone', person);
  await visit(signedIn, links['1']);
  await says(signedIn, 'sign out and open the link again');
  await check(signedIn, 'switch from account');
});

test.run();
