import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as assert from 'uvu/assert';
import { visit } from '../support/browser.ts';

export async function deskOf(device, event, screen = 'laptop', options?) {
  const desk = await device(screen, event.person, options);
  desk.setDefaultTimeout(15_000);
  await visit(desk, `/t/${event.id}/desk`);
  return desk;
}

export const tap = (within, name) => within.getByRole('button', { name, exact: true }).click();
export const openTab = (desk, name) => desk.getByRole('tab', { name }).click();
export const nextStep = (desk) => desk.getByRole('region', { name: 'Next step' });
export const stepIs = (desk, name) => nextStep(desk).getByRole('heading', { name }).waitFor();

/** Presses a button of the open dialog, and waits until it has done its work. */
export async function confirm(desk, name) {
  await tap(desk.getByRole('dialog'), name);
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
}

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function assertAccessible(page) {
  await page.evaluate(axe);
  const { violations } = await page.evaluate('axe.run()');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.equal(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
