import { isDeepStrictEqual } from 'node:util';
import type { ParticipantId } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import {
  naming,
  ownParticipant,
  participantOf,
  requireListed,
  requireNotOver,
  type Deciders,
} from '../decision.ts';
import { divisionFor, moving } from '../divisions/decisions.ts';
import type { TournamentEvent } from '../events.ts';
import { penaltiesOf } from '../penalties/listing.ts';
import { clearingForfeits } from '../results/forfeits.ts';
import { playedBefore } from '../rounds/set-aside.ts';
import type { Tournament } from '../state.ts';
import { phaseOfRound } from '../view/lengths.ts';
import { currentPhase, takesLatecomers } from '../view/plan.ts';
import { inPlay, runningRound } from '../view/progress.ts';
import { playingIn } from './expected.ts';
import { requireGuest } from './joining.ts';

/** Returns those of a selection from the desk's list who are still on it. */
export function selection(tournament: Tournament, named: ParticipantId[]): ParticipantId[] {
  requireNotOver(tournament);
  const listed = [...new Set(named)].filter((id) => id in tournament.details);
  return listed.length > 0 ? listed : refuse('unknown-participant', { id: named[0]! });
}

/** Refuses to remove a Participant who has played or entered a Phase. */
function requireRemovable(tournament: Tournament, ids: ParticipantId[]): void {
  const [stays] = inPlay(tournament.view, new Set(ids));
  if (stays) refuse('has-played', naming(tournament, stays));
}

/** Whoever sits out the start of a cut gives their place in it to the next in line. */
export function requireSitOut(tournament: Tournament): void {
  const { view } = tournament;
  if (takesLatecomers(view, currentPhase(view))) return;
  const { phase, opensPhase } = playingIn(tournament);
  if (!phase || !opensPhase) refuse('swiss-only');
}

function dropping(
  tournament: Tournament,
  participant: ParticipantId,
  isOwn = false,
): TournamentEvent[] {
  requireNotOver(tournament);
  const { dropped, disqualified } = participantOf(tournament, participant);
  // Leaving the list takes the penalties along, so nobody sheds their own by signing up again.
  const isPenalized = disqualified || penaltiesOf(tournament.penalties, participant).length > 0;
  const mayLeave = tournament.view.status === 'registration' && !(isOwn && isPenalized);
  // Before the first Round a Drop frees the place.
  if (mayLeave && !playedBefore(tournament).has(participant)) {
    return [{ type: 'participantRemoved', participant }];
  }
  if (dropped) refuse('already-dropped', naming(tournament, participant));
  // A player who drops by themselves plays on, because their phone has told them that the Match
  // still needs its Result.
  const playsOn = isOwn && runningRound(tournament.view) !== undefined;
  return [{ type: 'participantDropped', participant, ...(playsOn && { playsOn }) }];
}

export const rosterDeciders = {
  editParticipant(tournament, { participant, name, group, members, ...placing }, { now }) {
    const before = participantOf(tournament, participant);
    const division = divisionFor(tournament, placing, now);
    if (name) requireGuest(tournament, participant);
    // A program may send back the short names that it has read, which must not replace the full ones.
    const changes = {
      ...(name && name !== before.name && { name }),
      ...(group !== undefined && { group }),
      ...(members && !isDeepStrictEqual(members, before.members) && { members }),
    };
    const { birthYear } = placing;
    const events: TournamentEvent[] = [];
    if (Object.keys(changes).length > 0)
      events.push({ type: 'participantEdited', participant, changes });
    if (birthYear !== undefined) events.push({ type: 'birthYearSet', participant, birthYear });
    return division === undefined
      ? events
      : [...events, ...moving(tournament, [participant], division)];
  },

  removeParticipant(tournament, { participant }) {
    requireNotOver(tournament);
    participantOf(tournament, participant);
    requireRemovable(tournament, [participant]);
    return [{ type: 'participantRemoved', participant }];
  },

  removeParticipants(tournament, { participants: named }) {
    const participants = selection(tournament, named);
    requireRemovable(tournament, participants);
    return [{ type: 'participantsRemoved', participants }];
  },

  drop: (tournament, _, context) => dropping(tournament, ownParticipant(context), true),

  dropParticipant: (tournament, { participant }) => dropping(tournament, participant),

  reinstateParticipant(tournament, { participant }) {
    requireNotOver(tournament);
    if (!participantOf(tournament, participant).dropped) {
      refuse('not-dropped', naming(tournament, participant));
    }
    return [
      { type: 'participantReinstated', participant },
      ...clearingForfeits(tournament, new Set([participant])),
    ];
  },

  setPaid(tournament, { participants, paid }) {
    requireListed(tournament, participants);
    if (!tournament.view.settings.fee) refuse('no-fee');
    return [{ type: 'paidSet', participants, paid }];
  },

  sitOut(tournament, { participant, out }) {
    requireNotOver(tournament);
    participantOf(tournament, participant);
    if (out) requireSitOut(tournament);
    return [{ type: 'sitOutSet', participant, round: tournament.view.rounds.length + 1, out }];
  },

  assignOutcome(tournament, { participant, round, outcome }) {
    participantOf(tournament, participant);
    const { view } = tournament;
    const phase = phaseOfRound(view, round);
    if (phase === undefined || !takesLatecomers(view, phase)) refuse('swiss-only');
    if (outcome && view.openings[phase]?.entrants?.includes(participant) === false)
      refuse('not-in-round', naming(tournament, participant));
    const started = view.rounds[round - 1];
    if (!started) requireNotOver(tournament);
    if (started?.matches.some(({ seats }) => seats.includes(participant)))
      refuse('has-match', naming(tournament, participant));
    return [{ type: 'outcomeAssigned', participant, round, outcome }];
  },
} satisfies Partial<Deciders>;
