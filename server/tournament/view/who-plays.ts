import {
  dueIn,
  entrantsOfPhase,
  isGate,
  openPhases,
  poolsToPair,
  type ParticipantId,
  type TournamentRecord,
} from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { memoize } from './memoize.ts';
import { planOf, takesLatecomers } from './plan.ts';
import { recordOf } from './record.ts';

/** Each part is worked out only when it is read. */
export interface WhoPlays {
  /** `phase` is the Phase of the next Round to start. It is null if none is to come. */
  readonly phase: number | null;
  /** `opensPhase` tells whether the next Round opens its Phase. */
  readonly opensPhase: boolean;
  /** `gate` is the next Phase that not everybody enters, such as the Top cut or a Day 2. */
  readonly gate: number | undefined;
  /** `entrants` lists who would enter the `gate` Phase if it opened now, best first. */
  readonly entrants: ParticipantId[];
  /** `field` lists who is in the next Round's Phase. It is undefined if that is open to everybody. */
  readonly field: ParticipantId[] | undefined;
  /** `due` lists who has a place in the next Round. */
  readonly due: ParticipantId[];
}

const nextPhaseOf = memoize((view: TournamentView): number | null => {
  const current = view.openings.length - 1;
  if (current < 0) return 0;
  const record = recordOf(view);
  const phase = openPhases(record)[current]!;
  if (phase.played.length === 0 || poolsToPair(record, phase).length > 0) return current;
  return current + 1 < planOf(view.settings).length ? current + 1 : null;
});

function gateOf({ phases = [] }: TournamentRecord): number | undefined {
  const gate = phases.findIndex((phase, index) => index > 0 && !phase.opening && isGate(phase));
  return gate < 0 ? undefined : gate;
}

/** Gives `whoPlays(view).entrants` from the view's record, which is all that a worker is sent. */
export function entrantsIn(record: TournamentRecord): ParticipantId[] {
  const gate = gateOf(record);
  return (gate !== undefined && entrantsOfPhase(record, gate)) || [];
}

/**
 * This is the one answer to who plays, for the server and for every screen. Those who are `away`
 * have not paid or sit the next Round out, which only Organizers know. All others go by the view,
 * where both show alike, and only as somebody who has been in no Round.
 */
export function whoPlays(view: TournamentView, away: ParticipantId[] = []): WhoPlays {
  const entering = new Map<number, ParticipantId[] | undefined>();
  function entrantsAt(index: number): ParticipantId[] | undefined {
    const absent = index === nextPhaseOf(view) ? away : [];
    if (!entering.has(index))
      entering.set(index, entrantsOfPhase(recordOf(view), index, { absent }));
    return entering.get(index);
  }
  function placed(phase: number): ParticipantId[] {
    const record = recordOf(view);
    if (phase < view.openings.length) return dueIn(record, openPhases(record)[phase]!);
    const isOpen = takesLatecomers(view, phase);
    const listed = isOpen ? view.participants : record.participants.filter(({ absent }) => !absent);
    return entrantsAt(phase) ?? listed.map(({ id }) => id);
  }
  const gate = gateOf(recordOf(view));
  return {
    get phase() {
      return nextPhaseOf(view);
    },
    get opensPhase() {
      return nextPhaseOf(view) === view.openings.length;
    },
    gate,
    get entrants() {
      return (gate !== undefined && entrantsAt(gate)) || [];
    },
    get field() {
      const phase = nextPhaseOf(view);
      if (phase === null) return [];
      return phase < view.openings.length ? view.openings[phase]!.entrants : entrantsAt(phase);
    },
    get due() {
      const phase = nextPhaseOf(view);
      if (phase === null) return [];
      if (!takesLatecomers(view, phase)) return placed(phase);
      const out = new Set(away);
      for (const { id, dropped } of view.participants) if (dropped) out.add(id);
      return placed(phase).filter((id) => !out.has(id));
    },
  };
}
