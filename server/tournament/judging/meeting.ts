// At the player meeting everybody sits by name, so that paper lists are collected in order.
import type { ParticipantId } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { ParticipantView } from '../../protocol/view.ts';
import type { Deciders } from '../decision.ts';
import type { Tournament } from '../state.ts';
import { isBeforePlay } from '../view/before-round-one.ts';
import { lastNameFirst } from '../view/names.ts';
import { freeTables } from '../view/tables.ts';

const { compare } = new Intl.Collator('en', { numeric: true });

function byName(participants: ParticipantView[], byLastName = false): ParticipantId[] {
  const rows = participants.map(({ id, name }) => ({
    id,
    name: byLastName ? lastNameFirst(name) : name,
  }));
  return rows.sort((a, b) => compare(a.name, b.name)).map(({ id }) => id);
}

/** Those with a fixed table stay at it, and all others fill the free tables after `seated`. */
function seating(
  { view, details }: Tournament,
  ids: ParticipantId[],
  seated: number[],
): Record<ParticipantId, number> {
  const { settings } = view;
  const fixed = new Set(Object.values(details).flatMap(({ table }) => table ?? []));
  const inOrder = seated.filter((table) => !fixed.has(table));
  const last = inOrder.reduce((most, table) => Math.max(most, table), 0);
  const atLast = inOrder.filter((table) => table === last).length;
  const firstTable = Math.max(settings.firstTable, last + 1);
  const count = Math.ceil(ids.length / settings.tableSize);
  const seats = [
    ...Array<number>(last && Math.max(0, settings.tableSize - atLast)).fill(last),
    ...freeTables({ ...settings, firstTable }, count, fixed).flatMap((table) =>
      Array<number>(settings.tableSize).fill(table),
    ),
  ].reverse();
  return Object.fromEntries(ids.map((id) => [id, details[id]!.table ?? seats.pop()!]));
}

export const meetingDeciders = {
  seatMeeting(tournament, { byLastName, latecomers }) {
    const { view } = tournament;
    if (!isBeforePlay(view)) refuse('meeting-is-over');
    const stays = ({ meetingTable }: ParticipantView): boolean =>
      Boolean(latecomers && meetingTable);
    const moving = view.participants.filter((one) => !one.dropped && !stays(one));
    const seated = view.participants.filter(stays).map(({ meetingTable }) => meetingTable!);
    const tables = seating(tournament, byName(moving, byLastName), seated);
    return [{ type: 'meetingSeated', tables }];
  },

  endMeeting({ view }) {
    if (!isBeforePlay(view)) refuse('meeting-is-over');
    return [{ type: 'meetingEnded' }];
  },
} satisfies Partial<Deciders>;
