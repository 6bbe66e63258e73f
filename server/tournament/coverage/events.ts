import type { AboutMatch } from '../stored.ts';

export interface CoverageFacts {
  /** `games` has the Games that each Seat has won so far. */
  matchFeatured: AboutMatch & { games: number[] };
  featureEnded: AboutMatch;
}
