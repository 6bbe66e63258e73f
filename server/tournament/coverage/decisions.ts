import { refuse } from '../../protocol/refusals.ts';
import type { Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { matchAt, requireRunning } from '../rounds/guards.ts';

export const coverageDeciders = {
  featureMatch(tournament, { round, table, games }) {
    const ended = requireRunning(tournament, round)
      .matches.filter((match) => match.featured && match.table !== table)
      .map(({ table, seats }): TournamentEvent => ({ type: 'featureEnded', round, table, seats }));
    if (table === null) return ended;

    const [, { seats, featured }] = matchAt(tournament, { round, table });
    if (games && games.length !== seats.length)
      refuse('invalid-input', { field: 'games', problem: 'needs one number for each Seat' });
    if (featured && !games) return ended;
    return [
      ...ended,
      { type: 'matchFeatured', round, table, seats, games: games ?? seats.map(() => 0) },
    ];
  },
} satisfies Partial<Deciders>;
