import { refuse } from '../../protocol/refusals.ts';
import type { PrivateDetails, Tournament } from '../state.ts';
import { deckInPlay, deckPhaseOf } from '../view/deck-phases.ts';

/** Returns what a Participant chose for their deck of a Phase, or undefined if they have none. */
export const deckChoiceOf = (
  own: PrivateDetails | undefined,
  phase: number,
): PrivateDetails['deck'] => (phase === 0 ? own?.deck : own?.laterDecks?.[phase]);

/** Returns the Phase whose deck is meant by a request that names `phase`. */
export const requireDeckPhase = ({ view }: Tournament, phase?: number): number =>
  (phase === undefined ? deckInPlay(view) : deckPhaseOf(view.settings, phase)) ??
  refuse('invalid-input', { field: 'phase', problem: 'the plan has no such Phase' });
