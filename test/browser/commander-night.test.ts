import * as assert from 'uvu/assert';
import { browserStories, screenshot, venueUrl, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { tap } from './desk-support.ts';

const test = browserStories('a Commander night in German');

const LISTED = ['Änne', 'Bernd', 'Çem', 'Doro', 'Emil', 'Frieda', 'Götz', 'Hanna', 'Ilka'];
const WITH_PHONES = ['Jörg', 'Käthe'];

test('eleven players play from an empty form to the final', async ({ account, device, server }) => {
  const owner = await account();
  const german = { locale: 'de-DE', baseURL: venueUrl(server) };
  const desk = await device('laptop', owner, german);
  const next = desk.getByRole('region', { name: 'Nächster Schritt' });
  await visit(desk, '/new');
  await desk.getByRole('radio', { name: 'Commander-Abend' }).check();
  await tap(desk, 'Turnier anlegen');
  await desk.getByLabel('Spielernamen').fill(LISTED.join('\n'));
  await tap(desk, '9 Spieler hinzufügen');
  const event = new TestEvent(/\/t\/(\w+)/.exec(desk.url())[1], owner);

  const screen = await device('projector', undefined, german);
  await desk.getByRole('tab', { name: 'Links' }).click();
  await visit(
    screen,
    await desk.getByRole('textbox', { name: 'Link zur Saalanzeige' }).inputValue(),
  );
  const qrCode = await screen.getByRole('img', { name: 'QR-Code' }).getAttribute('data-text');
  const phones = new Map();
  for (const name of WITH_PHONES) {
    const phone = await device('phone', undefined, german);
    await visit(phone, qrCode);
    await phone.getByLabel('Dein Name').fill(name);
    await tap(phone, 'Als Gast mitspielen');
    await screen.getByText(name).waitFor();
    phones.set(name, phone);
  }

  await tap(desk, 'Runden und Top Cut ändern');
  const plan = desk.getByRole('dialog');
  await plan.getByLabel('Swiss-Runden').selectOption({ label: '2 Runden' });
  await plan.getByLabel('Top Cut', { exact: true }).selectOption({ label: 'Top 4 (ein Finale)' });
  await plan.getByRole('button', { name: /speichern/i }).click();
  await tap(next, 'Runde 1 pairen');

  /** Käthe wins wherever she sits, else Jörg, else Seat 1. Gives the sizes of the pods. */
  async function play(title) {
    await tap(next, `${title} starten`);
    await next.getByRole('button', { name: 'Tisch 1', exact: true }).waitFor();
    const { participants } = await event.view();
    const { matches } = await event.round();
    for (const { table, seats } of matches) {
      const names = seats.map((seat) => participants.find(({ id }) => id === seat).name);
      const present = WITH_PHONES.filter((name) => names.includes(name));
      for (const name of present) {
        await phones
          .get(name)
          .getByRole('heading', { name: `Tisch ${table}` })
          .waitFor();
        const shown = phones.get(name).getByRole('list', { name: 'Sitzplätze' }).locator('strong');
        await phones
          .get(name)
          .getByRole('region', { name: 'Aktuell' })
          .getByText(title)
          .first()
          .waitFor();
        assert.equal(await shown.allTextContents(), names);
      }
      const winner = present.at(-1) ?? names[0];
      const reporter = phones.get(winner);
      if (reporter) await tap(reporter, 'Ergebnis melden');
      else await tap(next, `Tisch ${table}`);
      await tap(
        (reporter ?? desk).getByRole('dialog'),
        reporter ? 'Ich habe gewonnen' : `${winner} gewinnt`,
      );
    }
    return matches.map(({ seats }) => seats.length);
  }

  assert.equal(await play('Runde 1'), [4, 4, 3]);
  await screen.getByRole('list', { name: 'Zwischenstand' }).getByText('Käthe').waitFor();
  await tap(next, 'Runde beenden, Runde 2 pairen');
  assert.equal(await play('Runde 2'), [4, 4, 3]);
  await tap(next, 'Runde beenden, Finale pairen');
  await phones.get('Käthe').getByText('In den Top 4').waitFor();
  assert.equal(await play('Finale'), [4]);
  await tap(next, 'Runde und Turnier beenden');

  await next.getByRole('heading', { name: 'Käthe' }).waitFor();
  await phones.get('Käthe').getByText('Turniersieg!').waitFor();
  await phones.get('Jörg').getByText('Das Turnier ist beendet.').waitFor();
  await screen
    .getByRole('region', { name: 'Turniersieg' })
    .locator('p', { hasText: 'Käthe' })
    .waitFor();
  assert.is((await event.read('/standings')).find(({ name }) => name === 'Käthe').points, 14);
  await screenshot(screen, 'commander-night');
});

test.run();
