import type { AboutMatch } from '../stored.ts';

export interface StoredPenalty {
  id: number;
  participant: string;
  infraction: string;
  penalty:
    | 'caution'
    | 'warning'
    | 'double-prize'
    | 'quadruple-prize'
    | 'game-loss'
    | 'match-loss'
    | 'disqualification';
  note?: string;
  at: number;
  by: string;
  round: number;
  table?: number;
  fromRound?: number;
  game?: number;
  /**
   * `caused` is set if the penalty disqualified its player. It says what else that took from them,
   * so that a withdrawal gives back no more.
   */
  caused?: { drop?: boolean; lossIn?: number };
}

export interface PenaltyFacts {
  penaltyIssued: { given: StoredPenalty };
  /** This takes the place of the penalty with the same id. */
  penaltyAmended: { given: StoredPenalty };
  penaltyWithdrawn: Pick<StoredPenalty, 'id' | 'participant' | 'infraction' | 'penalty'>;
  penaltiesImported: { penalties: StoredPenalty[] };
  gameLossesSet: AboutMatch & { gameLosses: string[] };
}
