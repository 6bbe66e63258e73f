import { loadPolyfills } from '$lib/shared/browsers/catch-up.ts';
import { takeLocaleFrom } from '$lib/shared/text/locale.ts';
import type { ClientInit } from '@sveltejs/kit';

export { handleFailedLoad as handleError } from '$lib/shared/shell/failed-load.ts';

export const init: ClientInit = async () => {
  const { lang, dataset } = document.documentElement;
  // A start that fails halfway would take the server's page away, so an outdated browser never
  // starts the app.
  if (dataset.outdated) await new Promise(() => {});
  takeLocaleFrom(() => lang);
  await loadPolyfills();
};
