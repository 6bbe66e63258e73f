import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, reload } from '../support/browser.ts';
import { confirm, deskOf, nextStep, stepIs, tap } from './desk-support.ts';

const test = browserStories('entering from paper');

const NAMES =
  'Ada Ben Cleo Dan Elif Femi Greta Hiro Inês Jonas Kai Lena Mateo Noor Oskar Priya'.split(' ');

/** Types each answer, with Enter after it. */
async function type(desk, ...answers) {
  await desk.keyboard.type(answers.map((answer) => `${answer}\n`).join(''));
}

const readyFor = (desk, round) =>
  stepIs(desk, `Type in round ${round}`).then(() =>
    desk.locator('[role=combobox]:focus').waitFor(),
  );

/** Each table is two ids, of which the first wins. */
const won = (...tables) => tables.map((ids) => ({ seats: [...ids], wins: [2, 0] }));

const tablesOf = ({ matches }) => matches.map(({ seats, wins }) => [...seats, wins.join('-')]);

test('16 players and 4 Rounds are typed by keyboard alone', async ({ tournament, device }) => {
  const event = await tournament({ mode: 'afterwards', swissRounds: 4 });
  const desk = await deskOf(device, event);
  await desk.getByRole('button', { name: 'Enter names' }).press('Enter');
  await type(desk, ...NAMES);
  await desk.keyboard.press('Control+Enter');
  await desk.getByRole('button', { name: 'Enter round 1' }).press('Enter');

  const paper = [1, 2, 4, 8].map((step) =>
    [...NAMES.keys()].filter((i) => !(i & step)).map((i) => [i, i + step]),
  );
  for (const [index, tables] of paper.entries()) {
    await readyFor(desk, index + 1);
    for (const table of tables) {
      await type(desk, ...table.map((i) => NAMES[i].slice(0, 2).toLowerCase()), '21');
    }
    await desk.keyboard.press('Enter');
  }

  await stepIs(desk, 'Ada');
  assert.equal(
    (await event.view()).rounds.map(tablesOf),
    paper.map((tables) => tables.map(([a, b]) => [`${a + 1}`, `${b + 1}`, '2-1'])),
  );
});

test('a live event takes one paper Round, through slips and a reload', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: NAMES.slice(0, 5), swissRounds: 3 });
  await event.startRound(
    [
      ['1', '2'],
      ['3', '4'],
    ],
    ['5'],
  );
  await event.endRound();
  const desk = await deskOf(device, event);
  await tap(desk, 'Enter from paper');

  await type(desk, 'be', 'ad', '30');
  await desk.getByText('Nothing matches.').waitFor();
  await desk.keyboard.press('Escape');
  await type(desk, '', '1:1:1', 'da');
  await desk.getByText('Met in round 1').waitFor();
  assert.equal(await desk.getByRole('listbox').getByRole('option').allInnerTexts(), [
    'Cleo',
    'Elif',
    'Bye',
  ]);
  await check(desk, 'desk-paper 1');

  await reload(desk);
  await desk.getByRole('heading', { name: 'Table 2: Dan' }).waitFor();
  await desk.getByRole('combobox', { name: 'Opponent' }).press('Backspace');
  await type(desk, 'cl', 'bye', 'el', '', '0-2', '');

  await stepIs(desk, 'Ready for the next round');
  const round = await event.round();
  assert.equal(tablesOf(round), [
    ['2', '1', '1-1'],
    ['5', '4', '0-2'],
  ]);
  assert.equal([round.matches[0].draws, round.byes], [1, ['3']]);
});

test('pods of uneven size, a newcomer and the final are typed in', async ({
  tournament,
  device,
}) => {
  const pods = { ruleset: 'addendum', tableSize: 4, swissRounds: 1, cutSize: 4 };
  const event = await tournament({ ...pods, mode: 'afterwards', guests: NAMES.slice(0, 7) });
  const desk = await deskOf(device, event);
  await tap(desk, 'Enter round 1');
  await type(desk, 'ad', 'be', 'cl', 'be', 'Zoë');
  assert.is((await event.view()).participants.length, 7, 'Enter alone adds nobody');
  await desk.keyboard.press('ArrowDown');
  await type(desk, '');
  await desk.getByRole('heading', { name: 'Table 2: Zoë' }).waitFor();
  await type(desk, 'da', 'el', 'fe', 'gr', 'draw', '');

  await stepIs(desk, 'Type in the final');
  assert.equal(tablesOf(await event.round()), [
    ['1', '2', '3', '0-1-0'],
    ['8', '4', '5', '6', '7', '0-0-0-0-0'],
  ]);
  await desk.locator('[role=combobox]:focus').waitFor();
  const finalists = await desk.getByRole('listbox').getByRole('option').allInnerTexts();
  assert.is(finalists.length, 4);
  await type(desk, ...finalists, finalists[3], '');
  await nextStep(desk).getByText('Champion').waitFor();
  await stepIs(desk, finalists[3]);
});

test('points scored decide a typed Match', async ({ tournament, device }) => {
  const wargame = { ruleset: 'points-scored', mode: 'afterwards', swissRounds: 3 };
  const event = await tournament({ ...wargame, guests: ['Ada', 'Ben'] });
  const desk = await deskOf(device, event);
  await tap(desk, 'Enter round 1');
  await type(desk, 'a', '', '60-85', '');
  await readyFor(desk, 2);
  await tap(desk, 'No more rounds: finish');
  await stepIs(desk, 'Ben');
  assert.equal((await event.round()).matches[0].scores, [60, 85]);
});

/** Four players, of whom Ada and Cleo have won Round 1, at the empty sheet of Round 2. */
async function atRoundTwo({ tournament, device }, screen?) {
  const event = await tournament({ mode: 'afterwards', swissRounds: 5, guests: NAMES.slice(0, 4) });
  await event.send({ type: 'enterRound', byes: [], matches: won('12', '34') });
  const desk = await deskOf(device, event, screen);
  await desk.getByRole('combobox', { name: 'Player' }).focus();
  return { event, desk };
}

test('"That was the last round" counts the Round that is typed', async (context) => {
  const { event, desk } = await atRoundTwo(context);
  await type(desk, 'cl', 'ad', '20');
  await tap(desk, 'No more rounds: finish');
  await desk.getByText('1 table is typed in but not saved, and will not count.').waitFor();
  await check(desk, 'desk-paper unsaved');
  await confirm(desk, 'Cancel');

  await desk.getByRole('combobox', { name: 'Player' }).focus();
  await type(desk, 'be', 'da', '20');
  await tap(desk, 'No more rounds: finish');
  await stepIs(desk, 'Cleo');
  assert.is((await event.view()).rounds.length, 2);
});

test("another desk's save leaves what was typed differently here on show", async (context) => {
  const { event, desk } = await atRoundTwo(context, 'phone');
  await type(desk, 'cl', 'ad', '02', 'be', 'da', '21');
  await event.send({ type: 'enterRound', byes: [], matches: won('13', '42') });
  const kept = desk.getByRole('region', { name: '1 table that you typed is not in round 2' });
  await kept.getByText('Ben – Dan: Ben wins 2–1').waitFor();
  await check(desk, 'desk-paper overtaken');
  await reload(desk);
  await tap(kept, 'Discard what I typed');
  await kept.waitFor({ state: 'detached' });
});

test('keys typed during a save go into the next Round', async (context) => {
  const { event, desk } = await atRoundTwo(context);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await desk.route('**/commands', (route) => answered.then(() => route.continue()));
  await type(desk, 'ad', 'cl', '20', 'be', 'da', '20', '');
  await type(desk, 'ad', 'da', '21', 'be', 'cl', '12', '', 'be');
  answer();
  await desk.getByRole('heading', { name: 'Table 1: Ben' }).waitFor();
  await stepIs(desk, 'Type in round 4');
  assert.equal(tablesOf(await event.round()), [
    ['1', '4', '2-1'],
    ['2', '3', '1-2'],
  ]);
});

test('paper Rounds that were taken back need not be typed again', async (context) => {
  const { event, desk } = await atRoundTwo(context);
  await event.send({ type: 'enterRound', byes: [], matches: won('13', '42') });
  for (const results of [undefined, 2, undefined]) {
    await event.send({ type: 'takeBackRound', results });
  }
  await tap(desk, 'Only end the round');
  await desk.getByText('It comes back as it was, with its 2 results.').waitFor();
  await tap(desk, 'Pair round 2');
  await tap(desk, 'Pair again');
  await event.send({
    type: 'editPreview',
    byes: [],
    matches: [{ seats: ['1', '4'] }, { seats: ['2', '3'] }],
  });
  await desk.getByText('lost with these pairings').waitFor();
  await tap(desk, 'Start round 2');
  await desk.getByText('2 earlier results from this round will be lost').waitFor();
  await check(desk, 'desk-paper start-loses');
  await confirm(desk, 'Cancel');
  await check(desk, 'desk-paper bring-back');
  await tap(desk, 'Restore the played round');
  await desk.getByText('get their results back when the round starts').waitFor();
  await tap(desk, 'Start round 2');
  await stepIs(desk, 'All results are in');
  assert.equal(tablesOf(await event.round()), [
    ['1', '3', '2-0'],
    ['4', '2', '2-0'],
  ]);
});

test('names of 100 letters do not widen the page on a phone', async ({ tournament, device }) => {
  const guests = [...'ABCD'].map((letter) => letter.repeat(100));
  const desk = await deskOf(device, await tournament({ guests, mode: 'afterwards' }), 'phone');
  await tap(desk, 'Enter round 1');
  await desk.locator('[role=combobox]:focus').waitFor();
  await desk.keyboard.type('aa\nbb\n');
  await desk.getByRole('heading', { name: /A – B/ }).waitFor();
  assert.is(await desk.evaluate('document.documentElement.scrollWidth'), desk.viewportSize().width);
});

test('players who met in the draft are no rematch in the next format', async (context) => {
  const event = await context.tournament({
    guests: NAMES.slice(0, 4),
    phases: [
      { system: 'swiss', pools: 'draft', format: 'Draft', rounds: 1 },
      { system: 'swiss', format: 'Standard', rounds: 2 },
    ],
  });
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'postPools' });
  const { matches } = await event.playRound();
  const tables = matches.map(({ seats }) => seats.map((id) => NAMES[id - 1]));
  const desk = await deskOf(context.device, event);
  const typed = desk.getByRole('list', { name: 'Typed so far' });
  await tap(desk, 'Enter from paper');
  await type(desk, ...tables[0], '21');
  assert.not.match(await typed.innerText(), 'Met in');

  await type(desk, ...tables[1], '21', '');
  await tap(desk, 'Enter from paper');
  await type(desk, ...tables[0], '21');
  await typed.getByText('Met in round 2', { exact: true }).waitFor();
});

test.run();
