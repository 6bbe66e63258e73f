import type { Play } from './play.ts';
import type { RulesetId } from './scoring/rulesets.ts';

/** The whole state of a Tournament, as plain JSON. */
export interface TournamentRecord extends Play {
  ruleset: RulesetId;
}
