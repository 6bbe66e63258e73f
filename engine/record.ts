import type { PhaseRules, Play } from './play.ts';
import type { RulesetId } from './scoring/rulesets.ts';
import type { SystemId } from './systems/index.ts';

export interface Phase extends PhaseRules {
  system: SystemId;
}

/** A record is the whole state of a Tournament, as plain JSON. */
export interface TournamentRecord extends Play {
  ruleset: RulesetId;
  /** `system` and `swissRounds` are the short way to describe a single Phase. */
  system?: SystemId;
  swissRounds?: number;
  /** `phases` takes the place of `system` and `swissRounds`. */
  phases?: Phase[];
}
