import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, venueUrl, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { confirm, deskOf, nextStep, openTab, stepIs, tap } from './desk-support.ts';

const test = browserStories('organizing at the desk');

const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

async function created(page, person, button = 'Create tournament') {
  await tap(page, button);
  await page.waitForURL(/\/desk$/);
  return new TestEvent(page.url().split('/').at(-2), person);
}

test('every preset makes a Tournament that players can join', async ({ account, device }) => {
  const owner = await account();
  const page = await device('phone', owner, { timezoneId: 'Asia/Tokyo' });
  const rulesets = {
    'Friday Night Magic': 'mtr',
    'Commander night': 'addendum',
    cEDH: 'topdeck',
    Pokémon: 'pokemon',
    'Yu-Gi-Oh!': 'yugioh',
    Wargame: 'points-scored',
  };
  for (const [name, ruleset] of Object.entries(rulesets)) {
    await visit(page, '/new');
    await page.getByRole('button', { name: 'More…' }).click();
    // Another preset's name can begin with this one's.
    await page.getByRole('radio', { name }).first().check();
    const { settings } = await (await created(page, owner)).view();
    assert.equal(
      [settings.name, settings.ruleset, settings.visibility, settings.signUp, settings.timeZone],
      [name, ruleset, 'unlisted', true, 'Asia/Tokyo'],
    );
  }
});

test('date and fee are typed in German, and a wrong amount stops the form', async ({
  account,
  device,
}) => {
  const owner = await account();
  const page = await device('laptop', owner, { locale: 'de-DE', timezoneId: 'Europe/Berlin' });
  await visit(page, '/new');
  for (const title of ['Termin', 'Regeln und Uhr', 'Runden und', 'Startgeld'])
    await unfold(page, title);
  await page.getByLabel('Datum und Uhrzeit').fill('2027-07-02T19:00');
  await page.getByLabel('Zeitzone').selectOption('America/New_York');
  await page.getByLabel('Top Cut', { exact: true }).selectOption('Top 8');
  await page.getByLabel('Spieler pro Tisch').selectOption('3');
  await page.getByLabel('Wer es sehen kann').selectOption('private');
  await page.getByLabel('Startgeld').fill('sieben');
  await check(page, 'desk-organizing 1');
  await unfold(page, 'Startgeld');
  await tap(page, 'Turnier anlegen');
  await page.getByText('Gib einen Betrag wie 7,50 ein.').waitFor();

  await page.getByLabel('Startgeld').fill('7,5');
  const { settings } = await (await created(page, owner, 'Turnier anlegen')).view();
  assert.equal(
    [settings.startsAt, settings.fee, settings.ruleset, settings.cutSize, settings.signUp],
    ['2027-07-02T23:00:00.000Z', { amount: 750, currency: 'EUR' }, 'topdeck', 3, false],
  );
});

test("saving settings keeps another Organizer's change, and fixed ones say why", async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4 });
  const desk = await deskOf(device, event);
  await openTab(desk, 'Settings');
  await desk.getByLabel('Tournament name').fill('Saturday');
  await event.send({ type: 'updateSettings', settings: { location: 'Back room' } });
  await event.startRound();

  await unfold(desk, 'Rules and clock');
  await desk.getByText('locked because round 1 has started').waitFor();
  assert.ok(await desk.getByLabel('Players per table').isDisabled());
  await unfold(desk, 'Rounds and top cut');
  await desk.getByLabel('Swiss rounds', { exact: true }).selectOption('4 rounds');
  await desk.getByText('With 4 players, there will be rematches after 3 rounds.').waitFor();
  await tap(desk, 'Save settings');
  await desk.getByText('Settings saved.').waitFor();
  const { name, location, swissRounds } = (await event.view()).settings;
  assert.equal([name, location, swissRounds], ['Saturday', 'Back room', 4]);
});

test('only those marked as paid are paired', async ({ tournament, device }) => {
  const event = await tournament({ guests: 3, fee: { amount: 500, currency: 'EUR' } });
  const desk = await deskOf(device, event, 'phone');
  await stepIs(desk, 'Collect the entry fees');
  await desk.getByLabel('Paid: P1').check();
  await desk.getByLabel('Paid: P3').check();
  await desk.getByText('2 of 3 have paid €5.00').waitFor();
  await check(desk, 'desk-organizing 2');
  await tap(desk, 'Pair round 1');
  await desk.getByText('Not paired until marked as paid: P2.').waitFor();

  await openTab(desk, 'Players');
  await desk.getByLabel('Paid: P2').check();
  await nextStep(desk).getByText('Without a table: P2.').waitFor();
});

test('pasting tells of namesakes and of the limit, and stops neither', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: ['Ada Novak', 'Kai'], limit: 3 });
  const desk = await deskOf(device, event);
  await desk.getByLabel('Player names').fill('Novak, Ada\nOkafor, Ben');
  await desk.getByText('Already on the list, or entered twice: Ada Novak.').waitFor();
  await desk.getByText('That makes 4, over the limit of 3.').waitFor();
  await nextStep(desk).getByText('have not added them yet').waitFor();
  await tap(desk, 'Add 2 players');

  await tap(desk, 'Ada Novak #3');
  await tap(desk, 'Rename or set a group');
  await desk.getByLabel('Name', { exact: true }).fill('Ada N. junior');
  await desk.getByLabel('Group').fill('Rooks');
  await confirm(desk, 'Save');
  await tap(desk, 'Kai');
  await confirm(desk, 'Remove from the list');
  await tap(desk, 'I’m playing too');
  await desk.getByText('4 are in, which is over the limit of 3.').waitFor();
  assert.equal(
    (await event.view()).participants.map(({ name, group }) => [name, group].join()),
    ['Ada Novak,', 'Ada N. junior,Rooks', 'Ben Okafor,', `${event.person.username},`],
  );
});

test('an Account, a claim, sitting out and the plan are each a few taps', async ({
  tournament,
  account,
  device,
}) => {
  const event = await tournament({ guests: 8, visibility: 'unlisted' });
  const player = await account();
  const desk = await deskOf(device, event);
  await tap(desk, 'Add by username');
  await desk.getByRole('textbox', { name: 'Username' }).fill(`@${player.username}`);
  await confirm(desk, 'Add');
  assert.is((await event.as(player).viewer()).participant, '9');

  const phone = await event.withShareLink();
  await phone.send({ type: 'claimGuest', participant: '2' });
  const { code } = (await phone.viewer()).claim;
  await desk.getByRole('region', { name: 'Phones waiting' }).getByText(code).waitFor();
  await tap(desk, 'Approve P2');
  await desk.getByRole('button', { name: 'P2 Phone' }).waitFor();
  assert.is((await phone.viewer()).participant, '2');

  await tap(desk, 'Use 5 rounds · Top 4');
  await desk.getByText('5 rounds · Top 4', { exact: true }).waitFor();
  await tap(desk, 'P3');
  await confirm(desk, 'Sit out round 1');
  await tap(desk, 'Change rounds and top cut');
  await desk.getByLabel('Swiss rounds', { exact: true }).selectOption('3 rounds');
  await confirm(desk, 'Save');
  await tap(desk, 'Pair round 1');
  await desk.getByText('Sitting out this round: P3.').waitFor();
  const { swissRounds, cutSize } = (await event.view()).settings;
  assert.equal([swissRounds, cutSize], [3, 4]);
});

test('a removed Co-organizer is taken off the desk at once', async ({
  tournament,
  account,
  device,
}) => {
  const event = await tournament({ visibility: 'public' });
  const judge = await account('Judge');
  await event.send({ type: 'addCoOrganizer', username: judge.username });
  const [owner, other] = [await deskOf(device, event), await deskOf(device, event.as(judge))];
  await openTab(owner, 'Settings');
  await tap(owner, `Remove ${judge.username}`);
  await other.waitForURL(`/t/${event.id}`);
  assert.is(await event.as(judge).statusOf('/desk'), 403);
});

test('a team gets its members', async ({ tournament, device }) => {
  const event = await tournament({ guests: ['Rooks'], teams: true });
  const desk = await deskOf(device, event);
  await tap(desk, 'Rooks');
  await tap(desk, 'Edit team and members');
  await desk.getByLabel('Members').fill('Ada\nBen\nCleo');
  await confirm(desk, 'Save');
  assert.equal((await event.view()).participants[0].members, ['Ada', 'Ben', 'Cleo']);
});

test('the home page counts teams as teams, and names a final', async ({ tournament, device }) => {
  const event = await tournament({ guests: 2, teams: true, system: 'single-elimination' });
  const home = await device('laptop', event.person);
  await visit(home, '/');
  await home.getByText('2 teams').waitFor();
  await event.startRound();
  await visit(home, '/');
  await home.getByText('Final', { exact: true }).waitFor();
});

test('links are copied on plain HTTP, and replaced', async ({ tournament, device, server }) => {
  const event = await tournament({ guests: ['Ada'], visibility: 'unlisted' });
  const baseURL = venueUrl(server);
  const desk = await deskOf(device, event, 'laptop', { baseURL });
  await openTab(desk, 'Links');
  await tap(desk.getByRole('region', { name: 'Link for players' }), 'Copy link');
  await check(desk, 'desk-organizing 3');
  await openTab(desk, 'Players');
  await desk.getByLabel('Player names').press('Control+V');
  const pasted = await desk.getByLabel('Player names').inputValue();
  assert.is(pasted, baseURL + (await event.viewer()).sharePath);

  const phone = await event.asGuest('1');
  await tap(desk, 'Ada');
  await tap(desk, 'Personal link');
  await tap(desk, 'Replace link');
  await tap(desk.getByRole('dialog', { name: 'Replace this link?' }), 'Replace link');
  await desk.getByText('The old link no longer works.').waitFor();
  const fresh = baseURL + (await event.read('/guest-links'))['1'];
  await desk.getByRole('dialog', { name: 'Ada' }).locator(`[data-text="${fresh}"]`).waitFor();
  assert.is(await phone.statusOf(), 404);
});

test('a Co-organizer takes over, and the former Owner leaves', async ({
  tournament,
  account,
  device,
}) => {
  const event = await tournament({ guests: 2 });
  const heir = await account('Heir');
  const first = await deskOf(device, event);
  const naming = async (action, username) => {
    await tap(first, action);
    await first.getByLabel('Username').fill(username);
    await confirm(first, action);
  };
  await openTab(first, 'Settings');
  await naming('Add a co-organizer', heir.username);

  const second = await deskOf(device, event.as(heir), 'phone');
  await openTab(second, 'Settings');
  await check(second, 'desk-organizing 4');
  assert.is(await second.getByRole('button', { name: /Delete|Hand over/ }).count(), 0);
  await naming('Hand over', heir.username);
  await second.getByRole('button', { name: 'Accept' }).waitFor();
  await tap(first, 'Withdraw the offer');
  await second.getByRole('button', { name: 'Accept' }).waitFor({ state: 'detached' });
  await naming('Hand over', heir.username);
  await tap(second, 'Accept');

  await tap(first, 'Stop organizing');
  await tap(first.getByRole('dialog'), 'Stop organizing');
  await first.waitForURL('/');
  assert.is(await event.statusOf(), 404);

  await tap(second, 'Delete the tournament');
  await tap(second.getByRole('dialog'), 'Delete the tournament');
  await second.waitForURL('/');
  assert.is(await event.as(heir).statusOf(), 404);
});

test('all are marked as paid at once, but for one who came since', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 60, fee: { amount: 500, currency: 'EUR' } });
  const desk = await deskOf(device, event, 'phone');
  await tap(desk, 'Mark all as paid');
  await event.send({ type: 'addGuests', names: ['Late'] });
  await desk.getByText('0 of 61 have paid').waitFor();
  await confirm(desk, 'Mark 60 as paid');
  assert.equal((await event.read('/desk')).unpaid, ['61']);
  await stepIs(desk, 'Is everyone here?');
});

test('the desk offers no pairing that the server would refuse', async ({ tournament, device }) => {
  const event = await tournament({ guests: 2, swissRounds: 2 });
  await event.send({ type: 'assignOutcome', participant: '2', round: 1, outcome: 'loss' });
  await event.refused({ type: 'pairRound' }, 'too-few-participants');
  await stepIs(await deskOf(device, event), 'Not enough players');
});

test('a fee and a date that are changed elsewhere show in the open form', async (context) => {
  const event = await context.tournament({ timeZone: 'Europe/Berlin' });
  const desk = await deskOf(context.device, event);
  await openTab(desk, 'Settings');
  for (const section of ['Date and place', 'Sign-up, limit and fee'])
    await desk.getByText(section).click();
  const settings = { fee: { amount: 750, currency: 'CHF' }, startsAt: '2031-01-10T18:00:00.000Z' };
  await event.send({ type: 'updateSettings', settings });
  await desk
    .getByText(/CHF\s7\.50/)
    .first()
    .waitFor();
  const shown = await desk
    .locator('[type=datetime-local]:visible, [inputmode=decimal]:visible')
    .all();
  assert.equal(await Promise.all(shown.map((field) => field.inputValue())), [
    '2031-01-10T19:00',
    '7.50',
  ]);
  assert.is(await desk.getByLabel('Currency').inputValue(), 'CHF');
});

test('another Ruleset brings its own match length', async ({ tournament, device }) => {
  const event = await tournament({ ruleset: 'points-scored' });
  const desk = await deskOf(device, event);
  await openTab(desk, 'Settings');
  await desk.getByText('Rules and clock').click();
  await desk.getByLabel('Scoring and tiebreakers').selectOption('Magic Tournament Rules');
  await tap(desk, 'Save settings');
  await desk.getByText('Settings saved.').waitFor();
  assert.is((await event.view()).settings.bestOf, 3);
});

test("editing a player keeps another Organizer's change to them", async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: ['Ada', 'Ben'] });
  const desk = await deskOf(device, event);
  await tap(desk, 'Ada');
  await tap(desk, 'More options');
  await tap(desk, 'Back');
  await tap(desk, 'Rename or set a group');
  await event.send({ type: 'editParticipant', participant: '1', name: 'Ada Novak' });
  await desk.getByLabel('Group', { exact: true }).fill('Club');
  await confirm(desk, 'Save');
  const [{ name, group }] = (await event.view()).participants;
  assert.equal([name, group], ['Ada Novak', 'Club']);
});

test.run();
