import type { TournamentEvent } from '../events.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { timeLeftMs } from '../view/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Clock } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import type { Deciders } from '../decision.ts';

const clockOf = ({ view }: Tournament): Clock => view.clock ?? refuse('no-clock');

function setClock(held: boolean, leftMs: number, now: number): TournamentEvent[] {
  const bounded = Math.min(leftMs, LIMITS.roundLengthMs);
  return [{ type: 'clockSet', clock: held ? { heldMs: bounded } : { endsAt: now + bounded } }];
}

export const clockDeciders = {
  holdClock: (tournament, _, { now }) => setClock(true, timeLeftMs(clockOf(tournament), now), now),

  startClock: (tournament, _, { now }) =>
    setClock(false, timeLeftMs(clockOf(tournament), now), now),

  addTime(tournament, { ms }, { now }) {
    const clock = clockOf(tournament);
    return setClock('heldMs' in clock, timeLeftMs(clock, now) + ms, now);
  },
} satisfies Partial<Deciders>;
