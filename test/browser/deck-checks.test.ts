import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, reload, visit } from '../support/browser.ts';
import { POKEMON, YDK } from '../support/lists.ts';

const test = browserStories('An event that requires lists');

const press = (page, name) => page.getByRole('button', { name }).last().click();
const follow = (page, name) => page.getByRole('link', { name }).click();

test('a player hands one in, two Judges check two tables, and all lists print', async ({
  tournament,
  account,
  device,
}) => {
  const event = await tournament({
    ...{ ruleset: 'pokemon', guests: ['Ada', 'Bo', 'Cy', 'Di'], roundLengthMs: 1_800_000 },
    ...{ listsRequired: true, openLists: 'opponents' },
  });
  const people = [await account(), await account()];
  for (const { username } of people) await event.send({ type: 'addJudge', username });
  for (const participant of '23')
    await event.send({ type: 'registerDeck', participant, list: POKEMON, open: 'opponents' });

  const phone = await device('phone', (await event.asGuest('1')).person);
  await visit(phone, `/t/${event.id}`);
  await follow(phone, 'Register deck');
  await phone.getByLabel('Decklist').fill(YDK);
  await phone.getByText('This is a list for Yu-Gi-Oh!, not for Pokémon.').first().waitFor();
  await phone.getByLabel('Decklist').fill(POKEMON);
  await phone.getByText('You and your opponent see each other’s lists').waitFor();
  await press(phone, 'Register deck');
  await phone.getByRole('heading', { name: 'Trainer · 40' }).waitFor();
  await phone.getByText('Deck registered.').waitFor();
  await event.startRound([
    ['1', '2'],
    ['3', '4'],
  ]);
  await visit(phone, `/t/${event.id}`);
  await follow(phone, 'Bo’s list');
  await phone.getByText('Emberpup ex').waitFor();

  const judges = await Promise.all(people.map((person) => device('phone', person)));
  await Promise.all(judges.map((page) => visit(page, `/t/${event.id}/judge`)));
  await Promise.all(judges.map((page) => follow(page, 'Deck checks')));
  await Promise.all(judges.map((page) => press(page, 'Pick a table at random')));
  const tables = await Promise.all(
    judges.map((page) => page.getByRole('heading', { name: /^Table/ }).innerText()),
  );
  assert.equal(tables.sort(), ['Table 1', 'Table 2']);
  const [judge] = judges;
  await press(judge, 'Start the timer');
  await judge.getByLabel('Emberpup ex').check();
  await check(judge, 'deck check');
  await reload(judge);
  await judge.getByText('4 of 60 cards checked').waitFor();
  await press(judge, 'Finish and add 4 min');
  await press(judge, 'All checks');
  await judge.getByText('2 of 4 players checked').waitFor();
  assert.equal(
    (await event.round()).matches.flatMap(({ extraMs }) => extraMs ?? []),
    [240_000],
  );

  const desk = await device('laptop', event.person);
  await visit(desk, `/t/${event.id}/desk`);
  await follow(desk, 'See who');
  await desk.getByRole('heading', { name: 'List missing · 1' }).waitFor();
  await follow(desk, 'Print all lists');
  const headings = desk.getByRole('document').getByRole('heading', { level: 2 });
  await headings.getByText('Cy').waitFor();
  assert.equal(await headings.allInnerTexts(), ['List missing · 1', 'Ada', 'Bo', 'Cy']);
});

test('a check of a .ydk list says what its numbers are', async ({ tournament, device }) => {
  const event = await tournament({ ruleset: 'yugioh', guests: 2, listsRequired: true });
  for (const participant of '12')
    await event.send({ type: 'registerDeck', participant, list: YDK });
  await event.startRound();
  const { version } = await event.send({ type: 'pickDeckCheck', round: 1 });
  const judge = await device('phone', event.person);
  await visit(judge, `/t/${event.id}/checks?check=${version}`);
  await judge.getByLabel('01234500').waitFor();
  assert.is(await judge.getByText('The numbers are passcodes.').count(), 1);
});

test.run();
