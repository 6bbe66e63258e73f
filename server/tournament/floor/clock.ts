import type { TournamentEvent } from '../events.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { timeLeftMs } from '../view/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Clock } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { requireNotOver, type Deciders } from '../decision.ts';
import { requireBetweenRounds } from '../rounds/guards.ts';

const clockOf = ({ view }: Tournament): Clock => view.clock ?? refuse('no-clock');

function setClock(
  { purpose }: Clock,
  held: boolean,
  leftMs: number,
  now: number,
): TournamentEvent[] {
  const bounded = Math.min(leftMs, LIMITS.roundLengthMs);
  const time = held ? { heldMs: bounded } : { endsAt: now + bounded };
  return [{ type: 'clockSet', clock: { ...time, ...(purpose && { purpose }) } }];
}

export const clockDeciders = {
  holdClock(tournament, _, { now }) {
    const clock = clockOf(tournament);
    return setClock(clock, true, timeLeftMs(clock, now), now);
  },

  startClock(tournament, _, { now }) {
    const clock = clockOf(tournament);
    return setClock(clock, false, timeLeftMs(clock, now), now);
  },

  addTime(tournament, { ms }, { now }) {
    const clock = clockOf(tournament);
    return setClock(clock, 'heldMs' in clock, timeLeftMs(clock, now) + ms, now);
  },

  startTimer(tournament, { purpose, ms }, { now }) {
    requireNotOver(tournament);
    requireBetweenRounds(tournament);
    return [{ type: 'clockSet', clock: { endsAt: now + ms, purpose } }];
  },

  stopTimer(tournament) {
    requireBetweenRounds(tournament);
    return tournament.view.clock ? [{ type: 'timerStopped' }] : [];
  },
} satisfies Partial<Deciders>;
