import type { ParticipantId } from '../../../engine/index.ts';
import type { TournamentEvent } from '../../protocol/events.ts';
import { hasPlayed, inPlay, runningRound } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Tournament } from '../state.ts';
import { naming, ownParticipant, participantOf, requireNotOver, type Deciders } from './context.ts';
import { isForfeitByDrop } from './forfeits.ts';
import { requireGuest } from './joining.ts';

function dropping(
  tournament: Tournament,
  participant: ParticipantId,
  isOwn = false,
): TournamentEvent[] {
  requireNotOver(tournament);
  const { dropped } = participantOf(tournament, participant);
  // Before the first Round a Drop frees the place.
  if (tournament.view.status === 'registration') {
    return [{ type: 'participantRemoved', participant }];
  }
  if (dropped) refuse('already-dropped', naming(tournament, participant));
  // Their phone has told them that the Match still needs its Result.
  const playsOn = isOwn && runningRound(tournament.view) !== undefined;
  return [{ type: 'participantDropped', participant, ...(playsOn && { playsOn }) }];
}

export const participantDeciders = {
  editParticipant(tournament, { participant, name, group, members }) {
    participantOf(tournament, participant);
    if (name) requireGuest(tournament, participant);
    const changes = {
      ...(name && { name }),
      ...(group !== undefined && { group }),
      ...(members && { members }),
    };
    return [{ type: 'participantEdited', participant, changes }];
  },

  removeParticipant(tournament, { participant }) {
    requireNotOver(tournament);
    participantOf(tournament, participant);
    const { view } = tournament;
    if (hasPlayed(view, participant) || view.cutSeeds?.includes(participant)) {
      refuse('has-played', naming(tournament, participant));
    }
    return [{ type: 'participantRemoved', participant }];
  },

  removeParticipants(tournament, { participants: named }) {
    requireNotOver(tournament);
    const participants = [...new Set(named)].filter((id) => id in tournament.entries);
    if (participants.length === 0) refuse('unknown-participant', { id: named[0]! });
    const playing = inPlay(tournament.view);
    const stays = participants.find((id) => playing.has(id));
    if (stays) refuse('has-played', naming(tournament, stays));
    return [{ type: 'participantsRemoved', participants }];
  },

  drop: (tournament, _, context) => dropping(tournament, ownParticipant(context), true),

  dropParticipant: (tournament, { participant }) => dropping(tournament, participant),

  reinstateParticipant(tournament, { participant }) {
    requireNotOver(tournament);
    if (!participantOf(tournament, participant).dropped) {
      refuse('not-dropped', naming(tournament, participant));
    }
    const { view } = tournament;
    const events: TournamentEvent[] = [{ type: 'participantReinstated', participant }];
    const lost = runningRound(view)?.matches.find(
      (match) => isForfeitByDrop(match) && match.forfeits?.includes(participant),
    );
    if (!lost) return events;
    const { table, seats } = lost;
    events.push({ type: 'resultCleared', round: view.rounds.length, table, seats });
    return events;
  },

  setPaid(tournament, { participants, paid }) {
    const unknown = participants.find((id) => !(id in tournament.entries));
    if (unknown) refuse('unknown-participant', { id: unknown });
    if (!tournament.view.settings.fee) refuse('no-fee');
    return [{ type: 'paidSet', participants, paid }];
  },

  sitOut(tournament, { participant, out }) {
    requireNotOver(tournament);
    participantOf(tournament, participant);
    const { settings, rounds, cutSeeds } = tournament.view;
    if (out && (settings.system !== 'swiss' || cutSeeds)) refuse('swiss-only');
    return [{ type: 'sitOutSet', participant, round: rounds.length + 1, out }];
  },
} satisfies Partial<Deciders>;
