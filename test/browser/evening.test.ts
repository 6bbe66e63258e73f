import * as assert from 'uvu/assert';
import { browserStories, screenshot, venueUrl, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';
import { nextStep, openTab, stepIs, tap } from './desk-support.ts';
import { connection } from './phone-support.ts';

const test = browserStories('A Friday night');

const LISTED = `Amara Okafor, Björn Lind, Chloé Martin, Dario Conti, Elif Demir, Farid Haddad,
  Greta Weiss, Hana Sato, Idris Bello, Jonas Berg, Keiko Mori, Luis Ortega, Mara Novak,
  Noor Aziz, Oskar Holm`.split(/,\s+/);
const WALK_INS = ['Sven', 'Tariq', 'Uma', 'Vera', 'Wen'];

const reads = (within, text) => within.getByText(text).first().waitFor();
const rightNow = (phone) => phone.getByRole('region', { name: 'Right now' });
const qrLink = (within) => within.locator('[data-text]').first().getAttribute('data-text');

async function createAccount(page, username) {
  await page.getByRole('heading', { name: 'Create account' }).waitFor();
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await tap(page, 'Create account');
}

async function addNames(desk, names) {
  await desk.getByLabel('Player names').fill(names.join('\n'));
  await desk.getByRole('button', { name: /^Add (\d+ )?players?$/ }).click();
}

/** The Organizer makes an Account and the Tournament, and pastes the list. */
async function setUp(desk, server) {
  await visit(desk, '/sign-up?next=/new');
  await createAccount(desk, 'Store');
  await desk.getByLabel('Tournament name').fill('Friday Night Modern');
  await tap(desk, 'Create tournament');
  await addNames(desk, LISTED);

  // The test's own view of the truth, and its way to play the tables that have no browser.
  const organizer = new Person(server);
  await organizer.post('/api/sign-ins', { username: 'Store', password: PASSWORD });
  return new TestEvent(/\/t\/(\w+)/.exec(desk.url())[1], organizer);
}

/** Eight scan the projector's code and join; two who are listed get their name on their phone. */
async function doorsOpen({ event, desk, venue, newPhone }) {
  const joinLink = await qrLink(venue);
  const phones = new Map();
  const arrive = async (name, link = joinLink) => {
    phones.set(name, await newPhone());
    await visit(phones.get(name), link);
    return phones.get(name);
  };

  const priya = await arrive('Priya');
  await priya.getByRole('link', { name: 'Or join with an account' }).click();
  await priya.getByRole('link', { name: 'Create account' }).click();
  await createAccount(priya, 'Priya');
  await tap(priya, 'Join as Priya');
  for (const name of ['Quinn', 'Rosa']) {
    await (await arrive(name)).getByLabel('Your name').fill(name);
    await tap(phones.get(name), 'Join as a guest');
  }
  const { pathname, search } = new URL(joinLink);
  for (const name of WALK_INS) {
    await (await event.through(pathname + search)).send({ type: 'joinAsGuest', name });
  }

  const amara = await arrive('Amara Okafor');
  await tap(amara, 'Find my name');
  await tap(amara, 'Amara Okafor');
  await tap(desk, 'Approve Amara Okafor');

  await desk.getByRole('button', { name: /^Björn Lind/ }).click();
  await tap(desk, 'Personal link');
  await arrive('Björn Lind', await qrLink(desk.getByRole('dialog')));
  await desk.keyboard.press('Escape');

  for (const [name, phone] of phones) await reads(rightNow(phone), `Playing as ${name}`);
  await reads(venue, 'Wen');
  assert.is((await event.view()).participants.length, 23);
  return phones;
}

/** Name, table and opponent of everybody at a table in the latest Round. */
async function seating(event) {
  const { participants, rounds } = await event.view();
  const nameOf = (id) => participants.find((participant) => participant.id === id).name;
  return new Map(
    rounds.at(-1).matches.flatMap(({ table, seats }) => {
      const [a, b] = seats.map(nameOf);
      return [
        [a, { table, opponent: b }],
        [b, { table, opponent: a }],
      ];
    }),
  );
}

async function everybodySeesTheirTable({ event, venue, phones }, round) {
  await until(async () => (await event.view()).rounds.length === round);
  const seats = await seating(event);
  for (const [name, phone] of phones) {
    if (!seats.has(name)) continue;
    const { table, opponent } = seats.get(name);
    if (round <= 5) await reads(rightNow(phone), `Round ${round} of 5`);
    await rightNow(phone)
      .getByRole('heading', { name: `Table ${table}`, exact: true })
      .waitFor();
    await reads(rightNow(phone), opponent);
    await rightNow(phone).getByRole('timer').waitFor();
  }
  await venue.getByRole('timer').waitFor();
}

async function reportWin(phone, winner, score) {
  await tap(phone, 'Report result');
  await tap(phone, `${winner} wins ${score}`);
}

/** Swaps in the preview until the two share a table. */
async function seatTogether(desk, event, first, second) {
  await stepIs(desk, 'Check the pairings');
  const { participants } = await event.view();
  const { matches, byes } = await event.preview();
  const idOf = (name) => participants.find((participant) => participant.name === name).id;
  if (byes.includes(idOf(first))) [first, second] = [second, first];
  const { seats } = matches.find((match) => match.seats.includes(idOf(first)));
  const opponent = participants.find(({ id }) => id !== idOf(first) && seats.includes(id)).name;
  if (opponent === second) return;
  for (const name of [opponent, second]) {
    await desk.getByRole('button', { name: new RegExp(`^${name}\\b`) }).click();
  }
  await reads(desk, `${opponent} and ${second} swapped`);
}

test('runs from the first name to the champion, through a killed server', async ({ device }) => {
  const server = await TestServer.start();
  const baseURL = venueUrl(server);
  const desk = await device('laptop', undefined, { baseURL });
  const venue = await device('projector', undefined, { baseURL });
  const newPhone = () => device('phone', undefined, { baseURL });

  const event = await setUp(desk, server);
  await visit(venue, (await event.read('/desk')).venuePath);
  const phones = await doorsOpen({ event, desk, venue, newPhone });
  const room = { event, venue, phones };
  const [priya, quinn, rosa, amara] = phones.values();
  const screens = [desk, venue, ...phones.values()];
  const [amaraId, priyaId] = ['1', '16'];
  await screenshot(venue, 'evening-venue-doors');

  async function nextRound(round, ending, starting) {
    await event.fillResults([amaraId, priyaId]);
    await tap(nextStep(desk), `End round and pair ${ending}`);
    await tap(nextStep(desk), `Start ${starting ?? ending}`);
    await everybodySeesTheirTable(room, round);
  }

  // Round 1: edited by hand, and disputed.
  await tap(desk, 'Use 5 rounds · Top 8');
  await tap(nextStep(desk), 'Pair round 1');
  await seatTogether(desk, event, 'Quinn', 'Rosa');
  await reads(rightNow(quinn), 'On the list');
  await screenshot(desk, 'evening-desk-preview');
  await tap(nextStep(desk), 'Start round 1');
  await everybodySeesTheirTable(room, 1);
  await screenshot(quinn, 'evening-phone-table');
  await screenshot(venue, 'evening-venue-pairings');

  await reportWin(quinn, 'Quinn', '2–0');
  await tap(rosa, 'Dispute');
  await tap(rosa, 'Rosa wins 2–1');
  await desk.getByRole('button', { name: /^Dispute at table/ }).click();
  await screenshot(desk, 'evening-desk-dispute');
  await desk.getByRole('button', { name: /^Rosa says/ }).click();
  await reads(rightNow(quinn), 'Entered by the organizer');
  await reads(rightNow(quinn), 'Rosa wins 2–1');

  // Round 2: one drops, and one arrives late.
  await nextRound(2, 'round 2');
  await tap(quinn, 'Drop from the tournament');
  await tap(quinn, 'Yes, drop');
  await openTab(desk, /^Players/);
  await addNames(desk, ['Zeno Late']);
  await until(async () => (await event.view()).participants.length === 24);
  await nextRound(3, 'round 3');
  const third = await event.round();
  assert.ok([...third.paired, ...third.byes].includes('24'));
  assert.not((await seating(event)).has('Quinn'));

  // Round 3: the laptop's process is killed.
  await reportWin(amara, 'Amara Okafor', '2–1');
  await reads(rightNow(amara), 'You reported this');
  const before = await event.view();
  await server.kill();
  await Promise.all(screens.map((screen) => connection(screen, 'offline')));
  await server.start();
  await Promise.all(screens.map((screen) => connection(screen, 'live')));
  assert.equal(await event.view(), before);
  await everybodySeesTheirTable(room, 3);
  await reads(rightNow(amara), 'Amara Okafor wins 2–1');

  await nextRound(4, 'round 4');
  await nextRound(5, 'round 5');
  await openTab(priya, 'Standings');
  await priya.getByRole('row', { name: /Priya/ }).waitFor();
  await screenshot(priya, 'evening-phone-standings');

  // The Top 8.
  await nextRound(6, 'the Top 8');
  const ranks = (await event.read('/standings')).map(({ id }) => id);
  assert.equal(
    (await event.round()).paired.map((id) => ranks.indexOf(id) + 1),
    [1, 8, 4, 5, 2, 7, 3, 6],
  );
  await nextRound(7, 'the semifinals');
  await screenshot(venue, 'evening-venue-bracket');
  await nextRound(8, 'the final');
  await reportWin(amara, 'Amara Okafor', '2–0');
  await tap(nextStep(desk), 'End round and finish the tournament');

  await reads(rightNow(amara), 'Champion!');
  await nextStep(desk)
    .getByRole('heading', { name: /Amara Okafor/ })
    .waitFor();
  await reads(venue, 'Champion');
  await reads(venue, 'Amara Okafor');
  await screenshot(venue, 'evening-venue-champion');
  await server.stop();
});

test.run();
