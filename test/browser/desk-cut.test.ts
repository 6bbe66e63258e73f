import * as assert from 'uvu/assert';
import { browserStories, reload, visit } from '../support/browser.ts';
import { confirm, deskOf, nextStep, openTab, stepIs, tap } from './desk-support.ts';

const test = browserStories('A Top cut with mishaps');

/** Four players in their semifinals. */
async function inSemifinals({ tournament }) {
  const event = await tournament({
    guests: 4,
    swissRounds: 1,
    cutSize: 4,
    bestOf: 1,
    cutBestOf: 3,
  });
  await event.playRound();
  const [top, bottom] = (await event.startRound()).matches.map(({ seats }) => seats);
  const set = (table, result) => event.send({ type: 'setResult', round: 2, table, ...result });
  return { event, top, bottom, set };
}

test('a double loss leaves the semifinals their name, also in the log after a reload, and crowns the other winner', async (context) => {
  const { event, top, bottom, set } = await inSemifinals(context);
  await set(1, { wins: [0, 0], forfeits: top });
  await set(2, { wins: [1, 2] });
  await event.send({ type: 'disqualify', participant: top[0], disqualified: true });
  const desk = await deskOf(context.device, event);
  await nextStep(desk).getByText('Semifinals').waitFor();
  await tap(nextStep(desk), 'End round and finish the tournament');
  await stepIs(desk, `P${bottom[1]}`);
  await tap(desk, 'Copy the standings');
  const places = await desk.getByRole('dialog').getByRole('textbox').inputValue();
  assert.match(places, `4. P${top[0]} (Disqualified)`);
  await confirm(desk, 'Close');

  await openTab(desk, 'Floor');
  await reload(desk);
  const log = desk.getByRole('list', { name: 'Log' });
  for (const text of ['Ended the semifinals.', 'Semifinals, table 2:', 'Started round 1.'])
    await log.getByText(text).waitFor();
});

test('paper keeps the Swiss ranks, and the log the scores that were taken back', async (context) => {
  const { event, top, set } = await inSemifinals(context);
  await set(1, { wins: [1, 2] });
  const desk = await deskOf(context.device, event);
  await visit(desk, `/t/${event.id}/print?sheet=standings`);
  const first = desk.getByRole('table', { name: 'Standings' }).getByRole('cell', { name: /^P\d/ });
  assert.is((await first.first().innerText()).trim(), `P${top[0]}`);

  await event.send({ type: 'takeBackRound', results: 1 });
  await visit(desk, `/t/${event.id}/desk`);
  await openTab(desk, 'Floor');
  await desk.getByRole('list', { name: 'Log' }).getByText(`P${top[1]} wins 2–1`).waitFor();
});

test.run();
