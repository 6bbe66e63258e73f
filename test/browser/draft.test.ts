import * as assert from 'uvu/assert';
import { browserStories, screenshot, visit } from '../support/browser.ts';
import { namesOf, TestEvent } from '../support/event.ts';
import { confirm, deskOf, nextStep, openTab, stepIs, tap } from './desk-support.ts';
import { phoneOf, screenOf, shows } from './phone-support.ts';

const test = browserStories('Drafts and Day 2');

/** Gives the names of a pod in seat order, as a screen lists them. */
const drafters = async (list) =>
  (await list.getByRole('listitem').allInnerTexts()).map((text) => /P\d+/.exec(text)[0]);
const listed = (page, pod) => page.getByRole('list', { name: `Pod ${pod}`, exact: true });
const drawn = (page, pod) => page.getByRole('list', { name: `Pod ${pod} from above` });

async function created({ account, device }, preset, players) {
  const owner = await account('Owner');
  const desk = await device('laptop', owner);
  await visit(desk, '/new');
  await desk.getByRole('button', { name: 'More…' }).click();
  await desk.getByRole('radio', { name: preset }).check();
  await tap(desk, 'Create tournament');
  await desk.waitForURL(/desk$/);
  const event = new TestEvent(desk.url().split('/').at(-2), owner);
  await event.send({ type: 'addGuests', names: namesOf(players) });
  return { desk, event };
}

test('a draft of 19 is seated, timed and played inside its pods', async (context) => {
  const { desk, event } = await created(context, 'Booster draft', 18);
  const wall = await screenOf(context.device, event);
  await tap(nextStep(desk), 'Seat the draft');
  await stepIs(desk, 'Check the pods');
  await tap(desk, 'Change pod sizes');
  await desk.getByLabel('Players in each pod').fill('10 9');
  await desk.getByText('That makes 19, but there are 18 players.').waitFor();
  await desk.getByLabel('Players in each pod').fill('10, 8');
  await confirm(desk, 'Use these sizes');
  await tap(nextStep(desk), 'Post the seating');
  await drawn(wall, 2).waitFor({ state: 'attached' });

  await event.send({ type: 'addGuests', names: ['P19'] });
  await tap(nextStep(desk), 'Update the seating');
  await stepIs(desk, 'Draft and build');
  const [[mover], [, , other]] = [await drafters(listed(desk, 1)), await drafters(listed(desk, 2))];
  const phone = await phoneOf(context.device, event, mover.slice(1));
  await phone.getByRole('heading', { name: 'Pod 1, seat 1' }).waitFor();
  await listed(desk, 1).getByRole('button').first().click();
  await listed(desk, 2).getByRole('button').nth(2).click();
  await phone.getByRole('heading', { name: 'Pod 2, seat 3' }).waitFor();
  await drawn(wall, 1).getByText(other, { exact: true }).waitFor();
  await listed(desk, 1).getByText(other, { exact: true }).waitFor();

  const pods = [await drafters(listed(desk, 1)), await drafters(listed(desk, 2))];
  assert.equal([pods[0].length, pods[1].length, pods[1].at(-1)], [10, 9, 'P19']);
  assert.equal([await drafters(drawn(wall, 1)), await drafters(drawn(wall, 2))], pods);
  assert.equal(await phone.getByRole('definition').allInnerTexts(), [pods[1][3], pods[1][1]]);
  await tap(nextStep(desk), 'Deckbuilding: 25 min');
  for (const page of [wall, phone])
    await page.getByRole('timer', { name: 'Deckbuilding' }).waitFor();
  for (const [name, page] of Object.entries({ desk, wall, phone }))
    await screenshot(page, `draft-${name}`);

  await visit(desk, `/t/${event.id}/print`);
  assert.equal(await drafters(drawn(desk, 2)), pods[1]);
  await visit(desk, `/t/${event.id}/desk`);
  await tap(nextStep(desk), 'Start round 1');
  await shows(phone, new RegExp(`\\b${pods[1][6]}\\b`));
  await shows(await phoneOf(context.device, event, '19'), 'Bye this round');
  await wall.getByText('Round 1 of 3').waitFor();
  await event.endRound();
  await event.playToTheEnd();
  const podOf = (id) => pods.findIndex((pod) => pod.includes(`P${id}`));
  for (const { matches, byes } of (await event.view()).rounds) {
    assert.ok(matches.every(({ seats: [a, b] }) => podOf(a) === podOf(b)));
    assert.equal(byes.map(podOf), [1]);
  }
  await openTab(phone, 'Pods');
  await listed(phone, 1).getByText('3–0–0').first().waitFor();
});

test('a Day 2 is planned, previewed, started and taken back', async (context) => {
  const { desk, event } = await created(context, 'Two-day open', 16);
  await tap(desk, 'Change the phases');
  const plan = desk.getByRole('dialog');
  await plan.getByText('1. Day 1').click();
  await plan.getByLabel('Swiss rounds').first().selectOption({ label: '2 rounds' });
  await plan.getByText('2. Day 2').click();
  await plan.getByText('Nobody can have more than 6 points').waitFor();
  await plan.getByLabel('Points needed').fill('6');
  await screenshot(desk, 'day-two-plan');
  await confirm(desk, 'Save');

  const { matches } = await event.playRound();
  await event.startRound();
  const [winner, loser] = matches[0].seats;
  const [ahead, behind] = await Promise.all(
    [winner, loser].map((id) => phoneOf(context.device, event, id)),
  );
  const needs = (phone) => phone.getByRole('region', { name: 'What do I need for Day 2?' });
  await needs(ahead).getByText('1 win').waitFor();
  await needs(behind).getByText('can no longer reach').waitFor();
  await screenshot(ahead, 'day-two-needs');

  await event.endRound([winner]);
  await shows(ahead, /^Qualified for Day 2/);
  await desk.getByText('4 of 16 advance').waitFor();
  await tap(nextStep(desk), 'Pair Day 2');
  await tap(desk, 'Enter from paper');
  await desk.getByRole('option', { name: /^P\d/ }).first().waitFor();
  assert.is(await desk.getByRole('option', { name: /^P\d/ }).count(), 4);
  await tap(desk, 'Stop entering from paper');
  await tap(nextStep(desk), 'Start Day 2');
  await shows(behind, 'You keep your points and tiebreakers');
  await openTab(behind, 'Standings');
  await behind.getByText('Did not play Day 2').waitFor();
  await screenshot(behind, 'day-two-missed');
  assert.is(await desk.getByRole('button', { name: /^Add to round/ }).count(), 0);

  await tap(desk, 'Undo round 3');
  await confirm(desk, 'Yes, undo');
  await shows(ahead, /^Qualified for Day 2/);
});

test('a player who stays home is dropped from the list of those who advance', async (context) => {
  const event = await context.tournament({
    guests: 6,
    phases: [
      { system: 'swiss', rounds: 1 },
      { system: 'swiss', rounds: 1, entry: { points: 3 } },
    ],
  });
  const [winner] = (await event.playRound()).paired;
  const desk = await deskOf(context.device, event);
  await tap(desk, 'See who advances');
  await desk.getByRole('button', { name: `P${winner}` }).click();
  await tap(desk, 'Drop from the tournament');
  await desk.getByText('2 of 6 advance').waitFor();
  assert.ok((await event.view()).participants[winner - 1].dropped);
});

test.run();
