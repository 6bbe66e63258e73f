// Organizers read the stored events without Account ids and lists, and with pairings cut short.
import type { ParticipantId } from '../../engine/index.ts';
import type { TournamentEvent } from '../tournament/events.ts';
import type { LoggedEvent, LoggedTables } from '../tournament/logged.ts';
import { resultOf } from '../tournament/results/possible.ts';

const SHOWN = 16;

export interface LogFilter {
  participant?: ParticipantId;
  table?: number;
}

type Pairing = Omit<LoggedTables, 'tableCount'>;
type Place = { table?: number | null; seats?: ParticipantId[] };

const isAt = ({ participant, table }: LogFilter, place: Place): boolean =>
  (table === undefined || place.table === table) &&
  (participant === undefined || place.seats?.includes(participant) === true);

const among = (filter: LogFilter, ids: ParticipantId[]): ParticipantId[] =>
  ids.filter((id) => isAt(filter, { seats: [id] })).slice(0, SHOWN);

const tablesFor = (filter: LogFilter, { matches, byes }: Pairing): LoggedTables => ({
  matches: matches
    .filter((match) => isAt(filter, match))
    .slice(0, SHOWN)
    .map(({ table, seats }) => ({ table, seats })),
  byes: among(filter, byes),
  tableCount: matches.length,
});

function logged(event: TournamentEvent, filter: LogFilter): LoggedEvent | undefined {
  switch (event.type) {
    case 'tournamentDeleted':
    case 'claimWithdrawn':
    case 'regularsLinked':
    case 'decksImported':
    case 'penaltiesImported':
    case 'notesImported':
    case 'deckChecksImported':
    case 'takenBackImported':
      return undefined;
    case 'tournamentCreated':
      return { type: event.type };
    case 'ownerChanged':
      return { type: event.type, username: event.account?.username ?? null };
    case 'coOrganizerAdded':
    case 'coOrganizerRemoved':
    case 'handoverOffered':
    case 'judgeAdded':
    case 'judgeRemoved':
    case 'accountRenamed':
    case 'accountDeleted':
      return { type: event.type, username: event.account.username };
    case 'participantsAdded': {
      const ids = event.newcomers.map(({ id }) => id);
      return { type: event.type, participants: among(filter, ids), count: ids.length };
    }
    case 'waitingListJoined':
    case 'waitingListLeft': {
      const names = event.waiters.slice(0, SHOWN).map(({ name }) => name);
      return { type: event.type, names, count: event.waiters.length };
    }
    case 'waitersAdmitted': {
      const { type, admitted, byDesk } = event;
      const ids = admitted.map(({ participant }) => participant);
      return { type, byDesk, participants: among(filter, ids), count: ids.length };
    }
    case 'claimsDeclined':
      return { type: event.type, count: event.claims.length };
    case 'participantsRemoved':
    case 'checkedInSet':
    case 'participantsDropped':
    case 'participantsReinstated':
    case 'sitOutsSet':
    case 'divisionSet':
    case 'paidSet': {
      const ids = event.participants;
      return { ...event, participants: among(filter, ids), count: ids.length };
    }
    case 'meetingSeated': {
      const ids = Object.keys(event.tables);
      return { type: event.type, participants: among(filter, ids), count: ids.length };
    }
    case 'penaltyIssued':
    case 'penaltyAmended': {
      const { caused, ...penalty } = event.given;
      return { type: event.type, ...penalty };
    }
    case 'tableMarked': {
      const { match, mark, ...at } = event;
      return { ...at, state: mark?.state ?? null };
    }
    case 'birthYearSet':
    case 'guestClaimed':
    case 'deckRegistered':
      return { type: event.type, participant: event.participant };
    case 'poolsPosted':
      return { type: event.type, phase: event.phase };
    case 'roundPaired': {
      const { type, number, how, proposal } = event;
      return { type, round: number, how, ...tablesFor(filter, proposal) };
    }
    case 'roundStarted': {
      const { type, number, round } = event;
      return { type, round: number, stage: round.stage, ...tablesFor(filter, round) };
    }
    case 'repairProposed':
      return { type: event.type, how: event.how, ...tablesFor(filter, event.tables) };
    case 'roundRepaired':
      return { type: event.type, round: event.number, ...tablesFor(filter, event) };
    case 'roundEnded':
    case 'roundReopened':
    case 'roundTakenBack':
      return { type: event.type, round: event.number };
    case 'announced':
      return { type: event.type, text: event.announcement?.text ?? null };
    case 'resultDisputed': {
      const { report, ...rest } = event;
      return { ...rest, result: report.objection?.result };
    }
    case 'resultReported':
    case 'resultConfirmed':
    case 'resultSet':
    case 'matchForfeited': {
      const { report, ...rest } = event;
      return { ...rest, result: resultOf(report) };
    }
    default:
      return event;
  }
}

function concerns(filter: LogFilter, event: LoggedEvent): boolean {
  if (filter.participant === undefined && filter.table === undefined) return true;
  if ('matches' in event) return event.matches.length + event.byes.length > 0;
  if ('seats' in event) return isAt(filter, event);
  if ('participants' in event) return isAt(filter, { seats: event.participants });
  return 'participant' in event && isAt(filter, { ...event, seats: [event.participant] });
}

export const loggedEvents = (events: TournamentEvent[], filter: LogFilter): LoggedEvent[] =>
  events.flatMap((event) => logged(event, filter) ?? []).filter((event) => concerns(filter, event));
