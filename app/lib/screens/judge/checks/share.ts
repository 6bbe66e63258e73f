import { regionalLocale } from '$lib/shared/text/locale.ts';
import type { DeckChecksView } from '$protocol/deck-checks.ts';

/** The share is rounded down, so that a target never looks met before it is. */
export const shareChecked = ({ checked, field }: DeckChecksView): string =>
  (Math.floor((100 * checked) / (field || 1)) / 100).toLocaleString(regionalLocale(), {
    style: 'percent',
  });
