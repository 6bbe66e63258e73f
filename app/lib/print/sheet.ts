import { type ParticipantId } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import type { RoundView } from '$protocol/view.ts';

/** What every sheet of one Round is given. */
export interface SheetProps {
  round: RoundView;
  number: number;
}

export const withoutMatch = (round: RoundView): { id: ParticipantId; label: string }[] => [
  ...round.byes.map((id) => ({ id, label: m.bye() })),
  ...(round.losses ?? []).map((id) => ({ id, label: m.assigned_loss() })),
];
