import type { ParticipantId } from '../../../engine/index.ts';
import { known, plain, type Reducers } from '../reducer.ts';
import type { Tournament } from '../state.ts';
import type { JudgingFacts } from './events.ts';

function seat({ view }: Tournament, tables: Record<ParticipantId, number>): void {
  plain(view.participants).forEach(({ id }, index) => {
    if (tables[id]) known(view.participants[index]).meetingTable = tables[id];
  });
}

/** Takes the meeting's seating off the list, and returns it. */
export function unseatMeeting({ view }: Tournament): Record<ParticipantId, number> {
  const tables: Record<ParticipantId, number> = {};
  plain(view.participants).forEach(({ id, meetingTable }, index) => {
    if (!meetingTable) return;
    tables[id] = meetingTable;
    delete known(view.participants[index]).meetingTable;
  });
  return tables;
}

/** The meeting is on again if the start of Round 1 is undone. */
export function resumeMeeting(tournament: Tournament): void {
  seat(tournament, plain(tournament.endedMeeting));
  tournament.endedMeeting = {};
}

export const judgingReducers: Reducers<JudgingFacts> = {
  noteAdded({ notes, counters }, note) {
    notes.push(note);
    counters.note = note.id;
  },
  noteRemoved(tournament, { id }) {
    tournament.notes = plain(tournament.notes).filter((note) => note.id !== id);
  },
  notesImported(tournament, { notes }) {
    tournament.notes = [...plain(tournament.notes), ...notes];
    tournament.counters.note = notes.at(-1)?.id ?? tournament.counters.note;
  },
  tableMarked(tournament, { round, match, mark }) {
    if (tournament.board.round !== round) tournament.board = { round, marks: {} };
    if (mark) tournament.board.marks[match] = mark;
    else delete tournament.board.marks[match];
  },
  meetingSeated(tournament, { tables }) {
    seat(tournament, tables);
  },
  meetingEnded(tournament) {
    unseatMeeting(tournament);
  },
  realNameSet({ view, details }, { participant, realName }) {
    const place = plain(view.participants).findIndex(({ id }) => id === participant);
    const [listed, own] = [known(view.participants[place]), known(details[participant])];
    const username = own.username ?? listed.name;
    own.wasIdentified = true;
    listed.name = realName ?? username;
    if (realName === null) {
      delete own.username;
      delete listed.hasRealName;
    } else {
      own.username = username;
      listed.hasRealName = true;
    }
  },
  playerIdSet({ details }, { participant, playerId }) {
    const own = known(details[participant]);
    own.wasIdentified = true;
    if (playerId === null) delete own.playerId;
    else own.playerId = playerId;
  },
};
