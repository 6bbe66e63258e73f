import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, visit } from '../support/browser.ts';
import { Person } from '../support/person.ts';
import { confirm, deskOf, openTab, stepIs, tap } from './desk-support.ts';
import { inRoundTwo, pairs } from '../support/tables.ts';

const test = browserStories('Running the room');

test('twenty slips of a 400-player Round are typed by keyboard alone', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 400, firstTable: 101 });
  const { matches } = await event.startRound();
  const desk = await deskOf(device, event);
  await tap(desk, 'Type results');
  const entry = desk.getByRole('region', { name: 'Enter results by keyboard' });
  const [first, second] = matches[0].seats;

  await desk.keyboard.type('101 3-0\n');
  await entry.getByText('That result is not possible in this match.').waitFor();
  await desk.keyboard.type('101 12');
  await entry.getByText(`Table 101: P${first} – P${second}`).waitFor();
  await entry.getByRole('option', { name: `P${second} wins 2–1` }).waitFor();
  await desk.keyboard.press('Enter');
  const place = await entry.getByRole('combobox').boundingBox();

  const slips = [
    [' 2-0', [2, 0]],
    ['\n1:1', [1, 1]],
    ['\t02', [0, 2]],
  ];
  for (let i = 1; i < 20; i++) await desk.keyboard.type(`${101 + i}${slips[i % 3][0]}\n`);
  await stepIs(desk, '180 tables outstanding');
  assert.equal(await entry.getByRole('combobox').boundingBox(), place);
  assert.equal(
    (await event.round()).matches.slice(0, 20).map(({ wins }) => wins),
    Array.from({ length: 20 }, (_, i) => (i === 0 ? [1, 2] : slips[i % 3][1])),
  );

  await desk.keyboard.type('101 20');
  await entry.getByText(`has a result: P${second} wins 2–1. Enter replaces it.`).waitFor();
  await check(desk, 'floor keyboard');
});

test('the Drop boxes of a slip are typed after its Result', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event);
  await tap(desk, 'Type results');
  await desk.keyboard.type('1 21 d2\n2 1-1 D1 d2\n3 p2 wins 2–0\n4 20 d3\n');
  await desk.getByText('Table 2: Draw 1–1; drop: P5 and P7').waitFor();
  await desk.getByText('That result is not possible in this match.').waitFor();
  await stepIs(desk, '1 table outstanding');
  const gone = (await event.view()).participants.filter(({ dropped }) => dropped);
  assert.equal(
    gone.map(({ id }) => id),
    ['3', '5', '7'],
  );
});

test('a slip for players who have been moved since is not saved', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event);
  await tap(desk, 'Type results');
  await desk.keyboard.type('3 20');
  await event.send({ type: 'proposeRepair', round: 2 });
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  await event.send({ type: 'applyRepair' });
  await desk.keyboard.press('Enter');
  await desk.getByRole('list', { name: 'Entered' }).getByText('Not saved').waitFor();
  assert.is((await event.round()).matches[2].wins, undefined);
});

test('a Judge takes a call, gives extra time and sets the Result', async (context) => {
  const event = await inRoundTwo(context);
  const judge = await Person.withAccount(context.server, 'Judge');
  const desk = await deskOf(context.device, event);
  await openTab(desk, 'Floor');
  await tap(desk, 'Add a judge');
  await desk.getByLabel('Username').fill(judge.username);
  await confirm(desk, 'Add a judge');
  await tap(desk, 'Link to the judges’ page');
  const link = await desk.getByRole('dialog').getByRole('textbox').inputValue();
  await confirm(desk, 'Close');

  const phone = await context.device('phone', judge);
  await visit(phone, new URL(link).pathname);
  await (await event.asGuest('2')).send({ type: 'callJudge', round: 2 });
  await (await event.asGuest('1')).send({ type: 'callJudge', round: 2 });
  await desk.getByRole('heading', { name: '2 tables need a judge' }).waitFor();
  await phone.getByRole('heading', { name: '2 tables need a judge' }).waitFor();
  await check(phone, 'floor judge');
  await phone.getByRole('button', { name: 'Take the call' }).first().click();
  await tap(phone, 'Add 3 minutes');
  await phone.getByRole('dialog').getByText('+3 min').waitFor();
  await check(phone, 'floor judge-table');
  await desk.getByRole('list', { name: 'Extra time' }).getByText('Table 3').waitFor();
  await desk.getByLabel('Announcement text').fill('Pizza is <b>here</b>');
  await tap(desk, 'Announce');
  await desk.getByRole('button', { name: 'Take down' }).waitFor();
  await check(desk, 'floor room');
  await confirm(phone, 'P4 wins 2–1');

  const { extensions, judgeCalls, rounds, announcement } = await event.view();
  assert.equal([extensions, judgeCalls.map(({ table }) => table)], [{ 3: 180_000 }, [1]]);
  assert.equal([rounds[1].matches[2].wins, announcement.text], [[1, 2], 'Pizza is <b>here</b>']);

  await tap(desk, `Remove ${judge.username}`);
  await phone.getByRole('heading', { name: 'You are no longer a judge of Friday Night' }).waitFor();
});

test('the log is paged, filtered and kept current, also in German', async (context) => {
  const event = await inRoundTwo(context);
  for (let i = 0; i < 30; i++) await event.send({ type: 'announce', text: `Number ${i}` });
  const desk = await deskOf(context.device, event);
  await openTab(desk, 'Floor');
  const log = desk.getByRole('list', { name: 'Log' });
  await log.getByText('Announced: “Number 29”').waitFor();
  assert.is(await log.getByText('Created the tournament.').count(), 0);
  await tap(desk, 'Older');
  await log.getByText('Created the tournament.').waitFor();

  await desk.getByLabel('Filter by player or table').fill('p7');
  await log.getByText('Set the result: P7 wins 2–0.').waitFor();
  assert.is(await log.getByText('P1 wins').count(), 0);
  await event.send({ type: 'markNoShow', round: 2, participant: '7' });
  await log.getByText('P7 was dropped as a no-show.').waitFor();
  await desk.getByLabel('Filter by player or table').fill('3');
  await log.getByText('Round 1, table 3: P5 – P6').waitFor();
  assert.is(await log.getByText('P7 wins').count(), 0);

  const german = await deskOf(context.device, event, 'phone', { locale: 'de-DE' });
  await openTab(german, 'Saal');
  await german.getByLabel('Nach Name oder Tisch filtern').fill('P7');
  await german.getByText('P7 ist nicht erschienen und wurde gedroppt.').scrollIntoViewIfNeeded();
  await check(german, 'floor log-phone');
});

test('disputes leave a Judge call in view on a phone', async ({ tournament, device }) => {
  const event = await tournament({ guests: 12, judgeCalls: true, roundLengthMs: 3_000_000 });
  const { matches } = await event.startRound();
  for (const { seats } of matches.slice(0, 4)) {
    await (await event.asGuest(seats[0])).send({ type: 'reportResult', round: 1, wins: [2, 0] });
    await (await event.asGuest(seats[1])).send({ type: 'disputeResult', round: 1 });
  }
  await (await event.asGuest(matches[5].seats[0])).send({ type: 'callJudge', round: 1 });
  const phone = await device('phone', event.person);
  for (const page of ['desk', 'judge']) {
    await visit(phone, `/t/${event.id}/${page}`);
    const { y, height } = await phone.getByRole('button', { name: 'Take the call' }).boundingBox();
    assert.ok(y + height < phone.viewportSize().height, `${page}: ${y}`);
    await check(phone, `floor disputes-${page}`);
    await tap(phone, 'Dispute at table 4');
    await phone.getByText(`P${matches[3].seats[1]} disputes this`).waitFor();
  }
});

test('a bad slip spares the next, and one that overrules a phone stays listed', async (context) => {
  const event = await inRoundTwo(context);
  for (const id of '15')
    await (await event.asGuest(id)).send({ type: 'reportResult', round: 2, wins: [2, 0] });
  const desk = await deskOf(context.device, event);
  await tap(desk, 'Type results');
  await desk.keyboard.type('1 02\n3 31\n99 20\n2 20\n4 p8 forfeit\n');
  await stepIs(desk, '1 table outstanding');
  assert.equal(
    (await event.round()).matches.map(({ wins }) => wins),
    [[0, 2], [2, 0], undefined, [0, 2]],
  );
  const entered = desk.getByRole('list', { name: 'Entered' });
  assert.is(await entered.getByText('Not saved').count(), 2);
  assert.equal(await entered.getByText('Replaced').allInnerTexts(), [
    'Replaced the players’ report: P1 wins 2–0.',
  ]);
  await check(desk, 'floor bad slips');
});

test('a whole name wins its slip, and letters that fit two save nothing', async (context) => {
  const event = await context.tournament({ guests: ['Jana', 'Jan', 'Mara', 'Mats'] });
  await event.startRound(pairs('12', '34'));
  await event.send({ type: 'updateSettings', settings: { bestOf: 1 } });
  const desk = await deskOf(context.device, event);
  await tap(desk, 'Type results');
  await desk.locator('[role=combobox]:focus').waitFor();
  await desk.keyboard.type('2 ma\n1 jan\n');
  const entered = desk.getByRole('list', { name: 'Entered' });
  await entered.getByRole('listitem').first().getByText('Saved', { exact: true }).waitFor();
  assert.equal(
    (await event.round()).matches.map(({ wins }) => wins),
    [[0, 2], undefined],
  );
  await entered.getByText('More than one player matches.').waitFor();
});

test('a pod keeps its forfeit when its slip is typed', async (context) => {
  const event = await context.tournament({ guests: 4, tableSize: 4, ruleset: 'addendum' });
  await event.startRound(pairs('1234'));
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 0, 0, 0], forfeits: ['3'] });
  await event.send({ type: 'dropParticipant', participant: '3' });
  const desk = await deskOf(context.device, event);
  await tap(desk, 'Type results');
  await desk.locator('[role=combobox]:focus').waitFor();
  await desk.keyboard.type('1 draw\n');
  await desk.getByRole('list', { name: 'Entered' }).getByText('Saved', { exact: true }).waitFor();
  const { wins, forfeits } = (await event.round()).matches[0];
  assert.equal([wins, forfeits], [[0, 0, 0, 0], ['3']]);

  // The pod has played, so nobody can be let in or marked absent any more.
  await tap(desk, 'Change result of table 1');
  await desk.getByRole('dialog').getByText('Someone forfeits').waitFor();
  assert.is(await desk.getByText(/No-show|here after all|Add to round/).count(), 0);
});

test.run();
