import { takeLocaleFrom } from '$lib/text/locale.ts';
import type { ClientInit } from '@sveltejs/kit';

export const init: ClientInit = () => {
  const { lang } = document.documentElement;
  takeLocaleFrom(() => lang);
};
