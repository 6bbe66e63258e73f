import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { Desk } from '$protocol/answers.ts';
import type { ParticipantView } from '$protocol/view.ts';
import type { Command } from '$tournament/commands.ts';
import { isByPoints } from '$view/plan.ts';

export interface ManyAction {
  key: string;
  label: string;
  text?: string;
  danger?: boolean;
  /** These are the picked players whom the action would change. */
  participants: ParticipantId[];
  command: Command;
}

/** Returns what can be done for at least one of the picked players. */
export function actionsFor(
  live: LiveTournament,
  desk: Desk,
  picked: ParticipantId[],
): ManyAction[] {
  const people = picked.flatMap((id) => live.participantsById.get(id) ?? []);
  const [unpaid, sittingOut] = [new Set(desk.unpaid), new Set(desk.sittingOut)];
  const { settings, rounds } = live.view;
  const round = rounds.length + 1;
  const maySitOut = isByPoints(live.view, desk.nextPhase);

  const offer = (
    wording: Pick<ManyAction, 'key' | 'label' | 'text' | 'danger'>,
    fits: (one: ParticipantView) => unknown,
    commandFor: (participants: ParticipantId[]) => Command,
  ): ManyAction[] => {
    const participants = people.filter(fits).map(({ id }) => id);
    if (participants.length === 0) return [];
    return [{ ...wording, participants, command: commandFor(participants) }];
  };
  return [
    ...offer(
      { key: 'paid', label: m.many_paid() },
      ({ id }) => settings.fee && unpaid.has(id),
      (participants) => ({ type: 'setPaid', participants, paid: true }),
    ),
    ...offer(
      { key: 'unpaid', label: m.many_unpaid() },
      ({ id, dropped }) => settings.fee && !dropped && !unpaid.has(id),
      (participants) => ({ type: 'setPaid', participants, paid: false }),
    ),
    ...offer(
      { key: 'out', label: m.desk_sit_out({ round }), text: m.desk_sit_out_hint() },
      ({ id, dropped }) => maySitOut && !dropped && !sittingOut.has(id),
      (participants) => ({ type: 'sitOutParticipants', participants, out: true }),
    ),
    ...offer(
      { key: 'in', label: m.desk_sit_in({ round }) },
      ({ id }) => sittingOut.has(id),
      (participants) => ({ type: 'sitOutParticipants', participants, out: false }),
    ),
    ...offer(
      { key: 'back', label: m.desk_reinstate() },
      ({ dropped, disqualified }) => dropped && !disqualified,
      (participants) => ({ type: 'reinstateParticipants', participants }),
    ),
    ...offer(
      { key: 'drop', label: m.desk_drop(), text: m.many_drop_text(), danger: true },
      ({ dropped }) => rounds.length > 0 && !dropped,
      (participants) => ({ type: 'dropParticipants', participants }),
    ),
  ];
}
