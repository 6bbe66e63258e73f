import type { ParticipantId } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import type { Desk } from '$protocol/answers.ts';
import type { TournamentView } from '$protocol/view.ts';
import type { Command } from '$tournament/commands.ts';
import { takesCheckIn } from '$view/door.ts';
import { isOver } from '$view/progress.ts';

/** A Lack is something that the desk wants from every player before they sit down. */
export interface Lack {
  kind: 'here' | 'paid' | 'list';
  ids: Set<ParticipantId>;
  label: string;
  summary: string;
  /** The desk cannot tick a list, which has to be registered. */
  tick?: (participants: ParticipantId[], on: boolean) => Command;
}

/** Returns only those kinds that this Tournament asks for. */
export function lacksOf({ settings }: TournamentView, desk: Desk): Lack[] {
  const { notCheckedIn, unpaid, withoutList } = desk;
  const lacks: Lack[] = [];
  if (takesCheckIn(settings)) {
    lacks.push({
      kind: 'here',
      ids: new Set(notCheckedIn),
      label: m.door_here(),
      summary: m.door_absent_count({ count: notCheckedIn.length }),
      tick: (participants, checkedIn) => ({ type: 'setCheckedIn', participants, checkedIn }),
    });
  }
  if (settings.fee) {
    lacks.push({
      kind: 'paid',
      ids: new Set(unpaid),
      label: m.desk_paid(),
      summary: m.door_unpaid_count({ count: unpaid.length }),
      tick: (participants, paid) => ({ type: 'setPaid', participants, paid }),
    });
  }
  if (withoutList) {
    lacks.push({
      kind: 'list',
      ids: new Set(withoutList),
      label: m.door_list(),
      summary: m.door_listless_count({ count: withoutList.length }),
    });
  }
  return lacks;
}

export const hasDoor = (view: TournamentView, desk: Desk): boolean =>
  desk.waiting.length > 0 ||
  (!isOver(view) && (view.settings.waitingList || lacksOf(view, desk).length > 0));
