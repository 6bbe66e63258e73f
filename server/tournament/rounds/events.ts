import type { SystemId } from '../../../engine/index.ts';
import type { Nothing, StoredOpening, StoredRound, Tables } from '../stored.ts';

export interface Proposal extends Tables {
  phase: number;
  /** `opening` is set if the Round opens its Phase. */
  opening?: StoredOpening;
}

export interface RoundFacts {
  roundPaired: {
    number: number;
    proposal: Proposal;
    how: 'paired' | 'edited' | 'repaired';
    seed?: string;
    /** The Round is offered as it was when it was taken back. */
    keepsTables?: boolean;
  };
  previewSwapped: { participants: [string, string] };
  previewDiscarded: Nothing;
  roundStarted: {
    number: number;
    round: StoredRound;
    opening?: StoredOpening;
    /** The turnout has just given its Phase this many Rounds. */
    roundsByTurnout?: number;
  };
  roundEnded: { number: number };
  roundReopened: { number: number };
  roundTakenBack: { number: number };
  /**
   * These Rounds were taken back where the Tournament was exported, and follow those set aside
   * already.
   */
  takenBackImported: { rounds: (StoredRound & { opening?: StoredOpening; system?: SystemId })[] };
}
