import { visit } from '../support/browser.ts';

export async function deskOf(device, event, screen = 'laptop', options?) {
  const desk = await device(screen, event.person, options);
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
