import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { regionalLocale } from '$lib/shared/text/locale.ts';
import type { RoundView } from '$protocol/view.ts';

/** Every sheet of one Round is given these props. */
export interface SheetProps {
  round: RoundView;
  number: number;
  byLastName: boolean;
}

export const withoutMatch = (round: RoundView): { id: ParticipantId; label: string }[] => [
  ...round.byes.map((id) => ({ id, label: m.bye() })),
  ...(round.losses ?? []).map((id) => ({ id, label: m.assigned_loss() })),
];

/** Tells a sheet from the one that was printed before a repair. */
export const printTime = ({ now, view }: LiveTournament): string =>
  new Date(now).toLocaleString(regionalLocale(), {
    timeZone: view.settings.timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
