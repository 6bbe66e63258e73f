import { visit } from '../support/browser.ts';

export { tap } from './desk-support.ts';

export const shows = (page, text) =>
  page.getByRole('region', { name: 'Right now' }).getByText(text).waitFor();

export const connection = (page, state) =>
  page.waitForSelector(`[data-connection=${state}]`, { state: 'attached' });

export async function goOffline(phone) {
  await connection(phone, 'live');
  await phone.evaluate('navigator.serviceWorker?.ready.then(() => {})');
  await phone.context().setOffline(true);
  await connection(phone, 'offline');
}

/** Cuts short the wait of a page that has no socket, or nothing to show. */
export const lookAgain = (phone) =>
  phone.evaluate('document.dispatchEvent(new Event("visibilitychange"))');

export async function phoneOf(device, event, participant, options?) {
  const phone = await device('phone', (await event.asGuest(participant)).person, options);
  await visit(phone, `/t/${event.id}`);
  return phone;
}

export async function screenOf(device, event, options?) {
  const screen = await device('projector', undefined, options);
  await screen.clock.install();
  await visit(screen, (await event.read('/desk')).venuePath);
  await connection(screen, 'live');
  return screen;
}
