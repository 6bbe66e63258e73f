// This file decides what the feed says about each event. Fields are written out one by one, so that
// nothing private slips in.
import type { EventOf, EventType } from './events.ts';
import type { ResultFacts } from './results/events.ts';
import type { Commit, LogEntry } from './commit.ts';
import { mayChangeAccess } from './access.ts';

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
  const { type, round, table, isSetAside } = event;
  if (isSetAside) return [];
  const { wins, draws, forfeits, scores } = 'report' in event ? event.report : {};
  return [[type, { round, table, wins, draws, forfeits, scores }], STANDINGS];
}

/** The feed says nothing about an event that is not listed here. */
const ITEMS: { [Type in EventType]?: (event: EventOf<Type>) => FeedItem[] } = {
  settingsChanged: plain,
  tournamentFinished: plain,
  tournamentCancelled: plain,
  tournamentReopened: plain,
  ownerChanged: plain,

  participantsAdded: ofParticipants,
  waitersAdmitted: ofParticipants,
  participantEdited: ofParticipants,
  divisionSet: ofParticipants,
  participantRemoved: ofParticipants,
  participantsRemoved: ofParticipants,
  participantDropped: ofParticipants,
  disqualificationSet: ofParticipants,
  participantReinstated: ofParticipants,
  participantsDropped: ofParticipants,
  participantsReinstated: ofParticipants,
  realNameSet: ofParticipants,
  meetingSeated: plain,
  meetingEnded: plain,
  accountRenamed: ofParticipants,
  accountDeleted: ofParticipants,

  poolsPosted: plain,
  poolsTakenBack: plain,
  roundStarted: ofRound,
  roundEnded: ofRound,
  roundReopened: ofRound,
  roundTakenBack: ofRound,
  clockSet: ({ type, clock }) => [[type, clock]],
  timerStopped: plain,

  roundRepaired: ofRound,
  // An outcome for a later Round shows when that Round starts. The standings may have moved in
  // either case.
  outcomeAssigned: () => [STANDINGS],
  tableExtended: ({ type, round, table, totalMs }) => [[type, { round, table, totalMs }]],
  gameLossesSet: ({ type, round, table }) => [[type, { round, table }]],
  judgeCalled: ({ type, round, table }) => [[type, { round, table }]],
  judgeCallClosed: ({ type, round, table }) => [[type, { round, table }]],
  announced: ({ type, announcement }) => [[type, { text: announcement?.text ?? null }]],

  matchFeatured: ({ type, round, table, games }) => [[type, { round, table, games }]],
  featureEnded: ({ type, round, table }) => [[type, { round, table }]],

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
