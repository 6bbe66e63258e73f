import type { ParticipantId } from '../../../engine/index.ts';
import { readList } from '../../decks/read-list.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { mayChangeDeck } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Entry, Tournament } from '../state.ts';
import { ownParticipant, requireNotCancelled, type Context, type Deciders } from './context.ts';

interface Subject {
  participant: ParticipantId;
  entry: Entry;
  isSender: boolean;
}

function subjectOf(tournament: Tournament, named: string | undefined, context: Context): Subject {
  const participant = named ?? ownParticipant(context);
  const isSender = participant === context.access.participant;
  if (!context.access.organizer) {
    if (!isSender) refuse('organizers-only');
    requireNotCancelled(tournament);
  }
  const entry =
    tournament.entries[participant] ?? refuse('unknown-participant', { id: participant });
  return { participant, entry, isSender };
}

function requireOpen(
  { view }: Tournament,
  { participant, entry }: Subject,
  context: Context,
): void {
  if (context.access.organizer) return;
  if (!mayChangeDeck(view, participant, Boolean(entry.deck))) refuse('deck-is-fixed');
}

/**
 * An Organizer may speak for a Guest, who may have no phone, but never reveal an Account's list.
 * After a Deletion nobody may: the Guest's link proves nothing, as every Organizer has it.
 */
function requireSayOver({ entry, isSender }: Subject, shared: boolean | undefined): void {
  const hasSay = !entry.hadAccount && (isSender || !entry.accountId);
  if (shared && !hasSay && !entry.deck?.shared) refuse('not-yours-to-share');
}

export const deckDeciders = {
  registerDeck(tournament, { deck: deckId, list, ...command }, context) {
    const subject = subjectOf(tournament, command.participant, context);
    const { participant, entry, isSender } = subject;
    requireOpen(tournament, subject, context);
    if ((deckId === undefined) === (list === undefined)) {
      refuse('invalid-input', { field: 'deck', problem: 'give either a deck or a list' });
    }
    const deck = deckId === undefined ? undefined : context.decks.get(deckId);
    const usable = deck && deck.accountId === entry.accountId && (isSender || deck.public);
    if (deckId !== undefined && !usable) refuse('unknown-deck');
    // The sender's own new list takes the place of a hidden one, and so reveals nothing.
    if (!isSender) requireSayOver(subject, command.shared);
    const limit = LIMITS.registeredListLength;
    if ((list?.length ?? deck!.listLength) > limit) refuse('registered-list-too-long', { limit });
    if (list !== undefined) readList(list);

    const byDefault = isSender ? deck?.public : entry.deck?.shared;
    const shared = command.shared ?? byDefault ?? false;
    return [{ type: 'deckRegistered', participant, shared, ...(deckId ? { deckId } : { list }) }];
  },

  shareDeck(tournament, { shared, ...command }, context) {
    const subject = subjectOf(tournament, command.participant, context);
    if (!subject.entry.deck) refuse('no-deck');
    requireSayOver(subject, shared);
    return [{ type: 'deckShared', participant: subject.participant, shared }];
  },

  unregisterDeck(tournament, command, context) {
    const subject = subjectOf(tournament, command.participant, context);
    if (!subject.entry.deck) refuse('no-deck');
    requireOpen(tournament, subject, context);
    return [{ type: 'deckUnregistered', participant: subject.participant }];
  },
} satisfies Partial<Deciders>;
