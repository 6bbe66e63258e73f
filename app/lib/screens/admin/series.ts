import { m } from '$lib/paraglide/messages.js';

/** Each series has a stroke of its own, for readers who cannot tell the colours apart. */
export const SERIES = [
  { key: 'accounts', label: m.admin_accounts, colour: 'var(--good)', dashes: 'none' },
  { key: 'tournaments', label: m.admin_tournaments, colour: 'var(--warn)', dashes: '7 6' },
  { key: 'finished', label: m.admin_finished, colour: 'var(--ink)', dashes: '0.5 5' },
] as const;
