import { m } from '$lib/paraglide/messages.js';
import type { BracketStage } from '$protocol/views.ts';
import type { RunningEvent } from '$protocol/walls.ts';

/** Returns text such as "Semifinals" or "Losers' round 2". */
export function stageName(stage: BracketStage, tableSize: number): string {
  switch (stage.kind) {
    case 'knockout': {
      const name = [m.final, m.semifinals, m.quarterfinals][stage.after];
      return name?.() ?? m.last_n({ count: tableSize ** (stage.after + 1) });
    }
    case 'winners':
      return stage.isLast ? m.stage_winners_final() : m.stage_winners(stage);
    case 'losers':
      return stage.isLast ? m.stage_losers_final() : m.stage_losers(stage);
    case 'final':
      return m.stage_grand_final();
    case 'reset':
      return m.stage_reset();
    case 'third-place':
      return m.stage_third_place();
  }
}

type RoundFacts = Pick<RunningEvent, 'round' | 'stage' | 'cutRound' | 'tableSize'>;

/** Names a Round by its stage, and by its number where it has none. */
export function roundTitle({ round, stage, cutRound, tableSize }: RoundFacts): string {
  if (stage) return stageName(stage, tableSize);
  return cutRound > 0 ? m.stage_cut_round({ round: cutRound }) : m.round_n({ round });
}
