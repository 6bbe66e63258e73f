import type { ParticipantId } from '$engine';

export interface Pod {
  pod: number;
  drafters: ParticipantId[];
}

/** A pod that everybody has left keeps its number, so that the others keep theirs. */
export const numbered = (pools: ParticipantId[][] = []): Pod[] =>
  pools.flatMap((drafters, index) => (drafters.length > 0 ? { pod: index + 1, drafters } : []));
