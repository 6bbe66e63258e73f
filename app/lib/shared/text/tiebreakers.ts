import { rulesets, type RulesetId } from '$engine';
import { getLocale } from '$lib/paraglide/runtime.js';
import { notationOf } from '$view/tiebreakers.ts';

export interface TiebreakerColumn {
  key: string;
  short: string;
  /** Writes a value with its unit, and with `extra` more digits than the table shows. */
  write: (value: number, extra?: number) => string;
  figure: (tiebreakers: Record<string, number>) => string;
}

export const tiebreakerColumns = (ruleset: RulesetId): TiebreakerColumn[] =>
  rulesets[ruleset].tiebreakers.map((key) => {
    const { short, decimals } = notationOf(key);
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
