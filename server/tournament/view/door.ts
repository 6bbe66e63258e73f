import type { Settings } from '../../protocol/settings.ts';
import type { TournamentView } from '../../protocol/view.ts';

/** `size` is the number of Participants, which a phone in a hall knows without their list. */
export const isSoldOut = ({ status, settings: { limit } }: TournamentView, size: number): boolean =>
  status === 'registration' && limit !== null && size >= limit;

export const takesCheckIn = ({ checkIn, mode }: Settings): boolean => checkIn && mode === 'live';
