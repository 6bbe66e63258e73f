// A Registered deck is kept by its Phase's place in the plan, so that place must keep its meaning.
import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../protocol/refusals.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { Tournament } from '../state.ts';
import { deckPhaseOf, deckPhases } from '../view/deck-phases.ts';
import { planOf } from '../view/plan.ts';
import { deckChoiceOf } from './choices.ts';

const formatsOf = (settings: Settings): (string | undefined)[] =>
  planOf(settings).map(({ format }) => format?.toLowerCase());

/** A Phase may get a new format. One that it trades with another Phase shows that it has moved. */
function keepsItsDecks(before: Settings, after: Settings, phase: number): boolean {
  if (deckPhaseOf(after, phase) !== phase) return false;
  const [was, is] = [formatsOf(before), formatsOf(after)];
  if (was[phase] === is[phase] || isDeepStrictEqual(before.phases, after.phases)) return true;
  return !is.includes(was[phase]) && !was.includes(is[phase]);
}

/** Refuses settings under which a Registered deck would be lost, or land on another Phase. */
export function requireDecksStay({ view, details }: Tournament, settings: Settings): void {
  for (const phase of deckPhases(view.settings)) {
    if (keepsItsDecks(view.settings, settings, phase)) continue;
    const count = Object.values(details).filter((own) => deckChoiceOf(own, phase)).length;
    if (count > 0) refuse('phase-has-decks', { phase: phase + 1, count });
  }
}
