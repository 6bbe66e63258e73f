import type { ParticipantId } from '../../../engine/index.ts';
import { deckChoiceOf, requireDeckPhase } from './choices.ts';
import { hasAgreed } from './open-lists.ts';
import { readList } from './read-list.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { arePastDue } from '../view/lists.ts';
import type { TournamentEvent } from '../events.ts';
import type { Settings } from '../../protocol/settings.ts';
import { mayChangeDeck } from '../view/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { PrivateDetails, Tournament } from '../state.ts';
import { ownParticipant, requireNotCancelled, type Context, type Deciders } from '../decision.ts';

interface Subject {
  /** `about` names the deck in an event. */
  about: { participant: ParticipantId; phase?: number };
  own: PrivateDetails;
  choice: PrivateDetails['deck'];
  isSender: boolean;
}

function subjectOf(
  tournament: Tournament,
  named: Partial<Subject['about']>,
  context: Context,
): Subject {
  const participant = named.participant ?? ownParticipant(context);
  const isSender = participant === context.access.participant;
  if (!context.access.organizer) {
    if (!isSender) refuse('organizers-only');
    requireNotCancelled(tournament);
  }
  const own = tournament.details[participant] ?? refuse('unknown-participant', { id: participant });
  const phase = requireDeckPhase(tournament, named.phase);
  const about = { participant, ...(phase > 0 && { phase }) };
  return { about, own, choice: deckChoiceOf(own, phase), isSender };
}

function requireOpen({ view }: Tournament, { about, choice }: Subject, context: Context): void {
  if (context.access.organizer) return;
  if (!mayChangeDeck(view, about.participant, Boolean(choice), about.phase))
    refuse('deck-is-fixed');
  if (arePastDue(view.settings, context.now, about.phase)) refuse('lists-are-due');
}

/**
 * An Organizer may speak for a Guest, who may have no phone, but never reveal an Account's list.
 * After a Deletion nobody may: the Guest's link proves nothing, as every Organizer has it.
 */
export const hasSay = ({ own, isSender }: Pick<Subject, 'own' | 'isSender'>): boolean =>
  !own.hadAccount && (isSender || !own.accountId);

function requireSayOver(subject: Subject, shared: boolean | undefined): void {
  if (shared && !hasSay(subject) && !subject.choice?.shared) refuse('not-yours-to-share');
}

/** A page that was left open may have told the player of other readers than there are now. */
function opening(
  { view }: Tournament,
  { about: { participant }, own }: Subject,
  to: Settings['openLists'],
  maySay: boolean,
): TournamentEvent[] {
  if (to === (own.openTo ?? 'none')) return [];
  if (to !== 'none' && !maySay) refuse('not-yours-to-open');
  if (to !== 'none' && to !== view.settings.openLists) refuse('open-lists-changed');
  return [{ type: 'deckOpened', participant, to }];
}

export const deckDeciders = {
  registerDeck(tournament, { deck: deckId, list, ...command }, context) {
    const subject = subjectOf(tournament, command, context);
    const { about, own, choice, isSender } = subject;
    requireOpen(tournament, subject, context);
    const { participant } = about;
    // Consent covers every deck, so a later Phase's must not take it back for the one in play.
    if (command.open === 'none' && hasAgreed(tournament, participant))
      requireOpen(tournament, subjectOf(tournament, { participant }, context), context);
    if ((deckId === undefined) === (list === undefined)) {
      refuse('invalid-input', { field: 'deck', problem: 'give either a deck or a list' });
    }
    const deck = deckId === undefined ? undefined : context.decks.get(deckId);
    const usable = deck && deck.accountId === own.accountId && (isSender || deck.public);
    if (deckId !== undefined && !usable) refuse('unknown-deck');
    // The sender's own new list takes the place of a hidden one, and so reveals nothing.
    if (!isSender) requireSayOver(subject, command.shared);
    const limit = LIMITS.registeredListLength;
    if ((list?.length ?? deck!.listLength) > limit) refuse('registered-list-too-long', { limit });
    if (list !== undefined) readList(list, tournament.view.settings.game);

    const byDefault = isSender ? deck?.public : choice?.shared;
    const shared = command.shared ?? byDefault ?? false;
    return [
      { type: 'deckRegistered', ...about, shared, ...(deckId ? { deckId } : { list }) },
      ...(command.open
        ? opening(tournament, subject, command.open, isSender || hasSay(subject))
        : []),
    ];
  },

  openList(tournament, { to, ...command }, context) {
    const subject = subjectOf(tournament, command, context);
    // Nobody reads an opponent's list and then hides their own.
    if (to === 'none') requireOpen(tournament, subject, context);
    return opening(tournament, subject, to, hasSay(subject));
  },

  shareDeck(tournament, { shared, ...command }, context) {
    const subject = subjectOf(tournament, command, context);
    if (!subject.choice) refuse('no-deck');
    requireSayOver(subject, shared);
    return [{ type: 'deckShared', ...subject.about, shared }];
  },

  unregisterDeck(tournament, command, context) {
    const subject = subjectOf(tournament, command, context);
    if (!subject.choice) refuse('no-deck');
    requireOpen(tournament, subject, context);
    return [{ type: 'deckUnregistered', ...subject.about }];
  },
} satisfies Partial<Deciders>;
