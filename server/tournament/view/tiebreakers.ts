interface Notation {
  short: string;
  /** A tiebreaker without `decimals` is a rate. */
  decimals?: number;
}

// Players know these abbreviations in English, whatever their language.
const notations: Record<string, Notation> = {
  omw: { short: 'OMW%' },
  gw: { short: 'GW%' },
  ogw: { short: 'OGW%' },
  owr: { short: 'OWR%' },
  mw: { short: 'MW%' },
  oamp: { short: 'OAMP', decimals: 2 },
  owp: { short: 'OW%' },
  oowp: { short: 'OOW%' },
  lossSquares: { short: 'L²', decimals: 0 },
  cmp: { short: 'CMP', decimals: 0 },
  nl: { short: 'NL%' },
  onl: { short: 'ONL%' },
  ocmp: { short: 'OCMP', decimals: 1 },
  watp: { short: 'WATP', decimals: 0 },
  scored: { short: 'PS', decimals: 0 },
};

/** Returns how the screens and the CLI write a tiebreaker. */
export const notationOf = (key: string): Notation => notations[key] ?? { short: key };
