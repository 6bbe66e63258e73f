import { refuse } from '../../protocol/refusals.ts';
import { ownParticipant, requireListed, requireNotOver, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { takesCheckIn } from '../view/door.ts';

const LOOKALIKES: Record<string, string> = { s: '5', z: '2', b: '8', g: '6' };

/** From across a room, these capitals cannot be told from their digits. */
const asRead = (code: string): string => code.replace(/[szbg]/g, (letter) => LOOKALIKES[letter]!);

function requireCheckIn({ view }: Tournament): void {
  if (!takesCheckIn(view.settings)) refuse('no-check-in');
}

/**
 * Once a Round has started, two kinds of player are plainly here: those who have played when
 * check-in is turned on, and a latecomer whom the desk enters.
 */
export function checkInThosePresent(
  { view }: Tournament,
  _: string,
  before?: Tournament,
): TournamentEvent[] {
  if (!before || !takesCheckIn(view.settings) || view.rounds.length === 0) return [];
  const present = takesCheckIn(before.view.settings)
    ? view.participants.slice(before.view.participants.length)
    : view.participants.filter(({ absent }) => !absent);
  const participants = present.map(({ id }) => id);
  return participants.length > 0 ? [{ type: 'checkedInSet', participants, checkedIn: true }] : [];
}

export const checkInDeciders = {
  checkIn(tournament, { code }, context) {
    requireNotOver(tournament);
    requireCheckIn(tournament);
    // Phones add capitals, spaces and full stops of their own.
    const typed = code
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s.-]/g, '');
    if (!typed || asRead(typed) !== asRead(context.checkInCode ?? ''))
      refuse('wrong-check-in-code');
    return [{ type: 'checkedInSet', participants: [ownParticipant(context)], checkedIn: true }];
  },

  setCheckedIn(tournament, { participants, checkedIn }) {
    requireListed(tournament, participants);
    requireCheckIn(tournament);
    return [{ type: 'checkedInSet', participants, checkedIn }];
  },
} satisfies Partial<Deciders>;
