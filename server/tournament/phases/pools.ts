// These commands let an Organizer post and change a Phase's Pools, until its first Round starts.
import type { Opening, ParticipantId } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import { applyEvents } from '../apply.ts';
import { naming, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { requireOnePool } from '../rounds/by-hand.ts';
import { requirePreview } from '../rounds/guards.ts';
import { openingNow, pairedRound, requireCurrentPreview } from '../rounds/pairing.ts';
import type { Tournament } from '../state.ts';
import { isElimination, phaseAt } from '../view/plan.ts';
import { nextOpening } from './opening.ts';

type Pooled = Opening & { pools: ParticipantId[][] };

/** Returns the Phase and Pools of the Round in preview, posted or not. */
function requirePools(tournament: Tournament): [phase: number, opening: Pooled] {
  const preview = requirePreview(tournament);
  const { view } = tournament;
  const opening = openingNow(tournament, preview) ?? view.openings[preview.phase];
  const isAhead = opening?.after === view.rounds.length && phaseAt(view, preview.phase).pools;
  return isAhead && opening.pools ? [preview.phase, opening as Pooled] : refuse('no-pools');
}

/** Pairs the first Round anew in these Pools. Those that are posted change on every screen. */
function repooling(
  tournament: Tournament,
  phase: number,
  opening: Opening,
  seed: string,
): TournamentEvent[] {
  if (tournament.preview?.opening) return [pairedRound(tournament, seed, opening)];
  const posted = { type: 'poolsPosted', phase, opening: { ...opening, isPosted: true } } as const;
  return [posted, pairedRound(applyEvents(tournament, [posted]), seed, undefined)];
}

export const poolDeciders = {
  postPools(tournament, command) {
    const [phase, opening] = requirePools(tournament);
    const preview = requireCurrentPreview(tournament, command.preview);
    return preview.opening
      ? [{ type: 'poolsPosted', phase, opening: { ...opening, isPosted: true } }]
      : [];
  },

  swapInPools(tournament, { participants: [a, b] }, { seed }) {
    const [phase, opening] = requirePools(tournament);
    const stranger = [a, b].find((id) => !opening.pools.some((ids) => ids.includes(id)));
    if (stranger) refuse('not-in-round', naming(tournament, stranger));
    // The Pools of an elimination are its Divisions, which nobody leaves.
    if (isElimination(tournament.view, phase))
      requireOnePool(tournament, tournament.preview!, { matches: [{ seats: [a, b] }], byes: [] });
    const pools = opening.pools.map((ids) => ids.map((id) => (id === a ? b : id === b ? a : id)));
    return repooling(tournament, phase, { ...opening, pools }, seed);
  },

  resizePools(tournament, { sizes }, { seed }) {
    const [phase] = requirePools(tournament);
    const { view, preview } = tournament;
    if (phaseAt(view, phase).pools !== 'draft' || isElimination(view, phase)) refuse('no-pools');
    const unposted = preview?.opening
      ? tournament
      : applyEvents(tournament, [{ type: 'poolsTakenBack', phase }]);
    const players = nextOpening(unposted, { seed })!.pools!.flat().length;
    if (sizes.reduce((sum, size) => sum + size) !== players) refuse('pool-sizes', { players });
    return repooling(tournament, phase, nextOpening(unposted, { seed, podSizes: sizes })!, seed);
  },
} satisfies Partial<Deciders>;
