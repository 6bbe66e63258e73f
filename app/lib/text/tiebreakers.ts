import { rulesets, type RulesetId } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { getLocale } from '$lib/paraglide/runtime.js';

interface Wording {
  short: string;
  explain: () => string;
  /** A rate, where absent. */
  decimals?: number;
}

// Players know these abbreviations in English, whatever their language.
const wordings: Record<string, Wording> = {
  omw: { short: 'OMW%', explain: m.tiebreaker_omw },
  gw: { short: 'GW%', explain: m.tiebreaker_gw },
  ogw: { short: 'OGW%', explain: m.tiebreaker_ogw },
  owr: { short: 'OWR%', explain: m.tiebreaker_omw },
  mw: { short: 'MW%', explain: m.tiebreaker_mw },
  oamp: { short: 'OAMP', explain: m.tiebreaker_oamp, decimals: 2 },
  owp: { short: 'OW%', explain: m.tiebreaker_owp },
  oowp: { short: 'OOW%', explain: m.tiebreaker_oowp },
  lossSquares: { short: 'L²', explain: m.tiebreaker_loss_squares, decimals: 0 },
  watp: { short: 'WATP', explain: m.tiebreaker_watp, decimals: 0 },
  scored: { short: 'PS', explain: m.tiebreaker_scored, decimals: 0 },
};

export interface TiebreakerColumn {
  key: string;
  short: string;
  explanation: string;
  /** With its unit, and with `extra` more digits than the table shows. */
  write: (value: number, extra?: number) => string;
  figure: (tiebreakers: Record<string, number>) => string;
}

export const tiebreakerColumns = (ruleset: RulesetId): TiebreakerColumn[] =>
  rulesets[ruleset].tiebreakers.map((key) => {
    const { short, explain, decimals } = wordings[key] ?? { short: key, explain: () => key };
    const digits = decimals ?? 2;
    const { format } = new Intl.NumberFormat(getLocale(), {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    const scale = decimals === undefined ? 100 : 1;
    return {
      key,
      short,
      explanation: explain(),
      figure: (all) => format((all[key] ?? 0) * scale),
      write: (value, extra = 0) =>
        value.toLocaleString(getLocale(), {
          style: scale === 1 ? 'decimal' : 'percent',
          minimumFractionDigits: digits + extra,
          maximumFractionDigits: digits + extra,
        }),
    };
  });
