import { openPhases, poolIndexes, type ParticipantId } from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { lengthOf } from './lengths.ts';
import { memoize } from './memoize.ts';
import { currentPhase, isElimination, systemAt } from './plan.ts';
import { recordOf } from './record.ts';

/** Gives the number of the last Round for those whose flight or group ends before its Phase does. */
export const earlyEnds = memoize((view: TournamentView): Map<ParticipantId, number> => {
  const phase = currentPhase(view);
  const { pools, poolRounds, after = 0 } = view.openings[phase] ?? {};
  if (!pools || isElimination(view, phase)) return new Map();
  const [{ roundsFor }, length] = [systemAt(view, phase), lengthOf(view, phase)];
  const lengths = pools.map(
    (ids, i) => roundsFor?.(ids.length, view.settings.tableSize) ?? poolRounds?.[i] ?? length,
  );
  if (lengths.every((rounds) => rounds >= length)) return new Map();
  const members = [...poolIndexes(openPhases(recordOf(view))[phase]!)];
  return new Map(
    members.flatMap(([id, pool]) =>
      lengths[pool]! < length ? [[id, after + lengths[pool]!]] : [],
    ),
  );
});

/** Tells whether a player's flight or group has ended before this Round of the current Phase. */
export const hasNoRound = (view: TournamentView, id: ParticipantId, round: number): boolean =>
  (earlyEnds(view).get(id) ?? Infinity) < round;
