// These commands act on a selection from the desk's list. Each passes over those for whom it is done
// already, since players drop by themselves while an Organizer selects.
import { refuse } from '../../protocol/refusals.ts';
import type { Deciders } from '../decision.ts';
import { clearingForfeits } from '../results/forfeits.ts';
import { droppedIds } from '../view/progress.ts';
import { requireSitOut, selection } from './decisions.ts';

export const manyDeciders = {
  dropParticipants(tournament, command) {
    const dropped = droppedIds(tournament.view);
    const participants = selection(tournament, command.participants).filter(
      (id) => !dropped.has(id),
    );
    // Before the first Round a Drop would free the place, which is what `removeParticipants` does.
    if (tournament.view.rounds.length === 0) refuse('no-round');
    return participants.length > 0 ? [{ type: 'participantsDropped', participants }] : [];
  },

  reinstateParticipants(tournament, command) {
    const { view } = tournament;
    // A disqualification is undone one by one, so that "Select all" cannot do it by accident.
    const leavers = view.participants.filter(
      ({ dropped, disqualified }) => dropped && !disqualified,
    );
    const named = new Set(selection(tournament, command.participants));
    const back = new Set(leavers.map(({ id }) => id).filter((id) => named.has(id)));
    if (back.size === 0) return [];
    return [
      { type: 'participantsReinstated', participants: [...back] },
      ...clearingForfeits(tournament, back),
    ];
  },

  sitOutParticipants(tournament, { out, ...command }) {
    const participants = selection(tournament, command.participants);
    if (out) requireSitOut(tournament);
    return [{ type: 'sitOutsSet', participants, round: tournament.view.rounds.length + 1, out }];
  },
} satisfies Partial<Deciders>;
