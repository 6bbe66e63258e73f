import { loadPolyfills } from '$lib/browsers/catch-up.ts';
import { takeLocaleFrom } from '$lib/text/locale.ts';
import type { ClientInit } from '@sveltejs/kit';

export { handleFailedLoad as handleError } from '$lib/shell/failed-load.ts';

export const init: ClientInit = async () => {
  const { lang, dataset } = document.documentElement;
  // A start that fails halfway would take the server's page away, so there it never goes on.
  if (dataset.outdated) await new Promise(() => {});
  takeLocaleFrom(() => lang);
  await loadPolyfills();
};
