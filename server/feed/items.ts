// What the feed says of each event. It is written out field by field, so nothing private slips in.
import type { EventOf, EventType, ResultFacts } from '../protocol/events.ts';
import type { Commit, LogEntry } from '../store/log.ts';
import { mayChangeAccess } from '../tournament/access.ts';

type FeedItem = [name: string, data: object];

export interface FeedEntry {
  version: number;
  items: FeedItem[];
}

export interface CommitNotice {
  entries: FeedEntry[];
  mayChangeAccess: boolean;
}

const STANDINGS: FeedItem = ['standingsChanged', {}];

const plain = ({ type }: { type: string }): FeedItem[] => [[type, {}]];
const ofParticipants = (): FeedItem[] => [['participantsChanged', {}], STANDINGS];

const ofRound = ({ type, number }: { type: string; number: number }): FeedItem[] => [
  [type, { round: number }],
  STANDINGS,
];

function ofResult(event: EventOf<keyof ResultFacts>): FeedItem[] {
  const { type, round, table } = event;
  const { wins, draws, forfeits, scores } = 'report' in event ? event.report : {};
  return [[type, { round, table, wins, draws, forfeits, scores }], STANDINGS];
}

/** Of any other event the feed says nothing. */
const ITEMS: { [Type in EventType]?: (event: EventOf<Type>) => FeedItem[] } = {
  settingsChanged: plain,
  tournamentFinished: plain,
  tournamentCancelled: plain,
  tournamentReopened: plain,
  ownerChanged: plain,

  participantsAdded: ofParticipants,
  participantEdited: ofParticipants,
  participantRemoved: ofParticipants,
  participantsRemoved: ofParticipants,
  participantDropped: ofParticipants,
  disqualificationSet: ofParticipants,
  participantReinstated: ofParticipants,
  accountRenamed: ofParticipants,
  accountDeleted: ofParticipants,

  roundStarted: ofRound,
  roundEnded: ofRound,
  roundReopened: ofRound,
  roundTakenBack: ofRound,
  clockSet: ({ type, clock }) => [[type, clock]],

  roundRepaired: ofRound,
  // One for a Round to come shows when that starts; the standings may have moved in either case.
  outcomeAssigned: () => [STANDINGS],
  tableExtended: ({ type, round, table, totalMs }) => [[type, { round, table, totalMs }]],
  judgeCalled: ({ type, round, table }) => [[type, { round, table }]],
  judgeCallClosed: ({ type, round, table }) => [[type, { round, table }]],
  announced: ({ type, announcement }) => [[type, { text: announcement?.text ?? null }]],

  resultReported: ofResult,
  resultConfirmed: ofResult,
  resultDisputed: ofResult,
  resultSet: ofResult,
  matchForfeited: ofResult,
  resultCleared: ofResult,
};

export function feedEntryOf({ version, events }: Pick<LogEntry, 'version' | 'events'>): FeedEntry {
  const items = events.flatMap((event) => ITEMS[event.type]?.(event as never) ?? []);
  const news = items.filter((item) => item !== STANDINGS);
  return { version, items: news.length < items.length ? [...news, STANDINGS] : news };
}

export const noticeOf = ({ before, after, entries }: Commit): CommitNotice => ({
  entries: entries.map(feedEntryOf),
  mayChangeAccess: mayChangeAccess(before, after),
});
