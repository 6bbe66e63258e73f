import { rulesets, type RulesetId } from '$engine';
import { getLocale } from '$lib/paraglide/runtime.js';

interface Wording {
  short: string;
  /** A rate, where absent. */
  decimals?: number;
}

// Players know these abbreviations in English, whatever their language.
const wordings: Record<string, Wording> = {
  omw: { short: 'OMW%' },
  gw: { short: 'GW%' },
  ogw: { short: 'OGW%' },
  owr: { short: 'OWR%' },
  mw: { short: 'MW%' },
  oamp: { short: 'OAMP', decimals: 2 },
  owp: { short: 'OW%' },
  oowp: { short: 'OOW%' },
  lossSquares: { short: 'L²', decimals: 0 },
  watp: { short: 'WATP', decimals: 0 },
  scored: { short: 'PS', decimals: 0 },
};

export interface TiebreakerColumn {
  key: string;
  short: string;
  /** With its unit, and with `extra` more digits than the table shows. */
  write: (value: number, extra?: number) => string;
  figure: (tiebreakers: Record<string, number>) => string;
}

export const tiebreakerColumns = (ruleset: RulesetId): TiebreakerColumn[] =>
  rulesets[ruleset].tiebreakers.map((key) => {
    const { short, decimals } = wordings[key] ?? { short: key };
    const digits = decimals ?? 2;
    const { format } = new Intl.NumberFormat(getLocale(), {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    const scale = decimals === undefined ? 100 : 1;
    return {
      key,
      short,
      figure: (all) => format((all[key] ?? 0) * scale),
      write: (value, extra = 0) =>
        value.toLocaleString(getLocale(), {
          style: scale === 1 ? 'decimal' : 'percent',
          minimumFractionDigits: digits + extra,
          maximumFractionDigits: digits + extra,
        }),
    };
  });
