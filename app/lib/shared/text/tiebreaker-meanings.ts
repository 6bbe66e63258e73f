// The meanings are kept apart from the columns, since a phone needs them only on request.
import { m } from '$lib/paraglide/messages.js';

const meanings: Record<string, () => string> = {
  omw: m.tiebreaker_omw,
  gw: m.tiebreaker_gw,
  ogw: m.tiebreaker_ogw,
  owr: m.tiebreaker_omw,
  mw: m.tiebreaker_mw,
  oamp: m.tiebreaker_oamp,
  owp: m.tiebreaker_owp,
  oowp: m.tiebreaker_oowp,
  lossSquares: m.tiebreaker_loss_squares,
  cmp: m.tiebreaker_cmp,
  nl: m.tiebreaker_nl,
  onl: m.tiebreaker_onl,
  ocmp: m.tiebreaker_ocmp,
  watp: m.tiebreaker_watp,
  scored: m.tiebreaker_scored,
};

export const meaningOf = (tiebreaker: string): string => meanings[tiebreaker]?.() ?? tiebreaker;
