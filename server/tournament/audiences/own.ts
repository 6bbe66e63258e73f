// This may run for each of a hall's players, so it searches no list of the field. It runs again only
// for those whom `ownersTouched` names, so that function must know of all that is read here.
import type { ParticipantId } from '../../../engine/index.ts';
import type { OwnView } from '../../protocol/views.ts';
import { penaltiesOf } from '../penalties/listing.ts';
import { deckChoiceOf } from '../decks/choices.ts';
import type { Tournament } from '../state.ts';
import { deckInPlay } from '../view/deck-phases.ts';

export function ownViewOf(tournament: Tournament, id: ParticipantId): OwnView {
  return {
    checkedIn: tournament.details[id]?.checkedIn === true,
    openTo: tournament.details[id]?.openTo ?? 'none',
    deck: deckChoiceOf(tournament.details[id], deckInPlay(tournament.view)) ?? null,
    penalties: penaltiesOf(tournament.penalties, id),
    hasPlayerId: tournament.details[id]?.playerId !== undefined,
  };
}
