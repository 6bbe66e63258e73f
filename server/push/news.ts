// This file decides who is told what about a commit.
import { byDivision, listedIn, type ParticipantId } from '../../engine/index.ts';
import type { AboutMatch } from '../tournament/stored.ts';
import type { EventOf, TournamentEvent } from '../tournament/events.ts';
import { draftSeatOf } from '../tournament/view/drafts.ts';
import { displayNames } from '../tournament/view/names.ts';
import { droppedIds, runningRound } from '../tournament/view/progress.ts';
import { cutSeedsOf } from '../tournament/view/record.ts';
import type { MatchView } from '../protocol/view.ts';
import type { Commit } from '../tournament/commit.ts';
import type { Tournament } from '../tournament/state.ts';
import { recipientOf, type Recipient } from './recipients.ts';

export type News = { tournament: string; path: string } & (
  | { kind: 'table'; round: number; table: number; seat: number; opponents: string[] }
  | { kind: 'bye'; round: number }
  | { kind: 'pod'; pod: number; seat: number }
  | { kind: 'cut'; seed: number }
  | { kind: 'admitted' }
  | { kind: 'dispute'; round: number; table: number }
);

export interface Addressed {
  to: Recipient;
  /** Newer news of a topic takes the place of older. */
  topic: string;
  news: News;
}

export const ROUND = 'round';
const CUT = 'cut';
export const ADMITTED = 'admitted';
const NEWSWORTHY = [
  'roundStarted',
  'roundRepaired',
  'poolsPosted',
  'resultDisputed',
  'waitersAdmitted',
];
const disputeTopic = ({ round, table }: Pick<AboutMatch, 'round' | 'table'>): string =>
  `dispute-${round}-${table}`;

const eventsOf = ({ entries }: Commit): TournamentEvent[] =>
  entries.flatMap(({ events }) => events);

const isLive = ({ view }: Tournament): boolean =>
  view.settings.mode === 'live' && view.status !== 'cancelled';

export const mayPush = (commit: Commit): boolean =>
  isLive(commit.after) && eventsOf(commit).some(({ type }) => NEWSWORTHY.includes(type));

const about = ({ view }: Tournament, page = ''): Pick<News, 'tournament' | 'path'> => ({
  tournament: view.settings.name,
  path: `/t/${view.id}${page}`,
});

/** Tells the players where they play, in a Round that has started or been repaired. */
function ofSeating(
  after: Tournament,
  event: EventOf<'roundStarted' | 'roundRepaired'>,
): Addressed[] {
  const { view } = after;
  const running = runningRound(view);
  if (!running || event.number !== view.rounds.length) return [];
  const concerned = event.type === 'roundStarted' ? listedIn(running) : event.moved;
  const opensCut = running.stage === 'cut' && view.openings.at(-1)?.after === event.number - 1;
  const seeds = opensCut ? cutSeedsOf(view)! : [];
  const dropped = droppedIds(view);
  const listening = new Set(concerned.filter((id) => recipientOf(after, id) && !dropped.has(id)));
  if (listening.size === 0) return [];

  const names = displayNames(view.participants);
  const [round, { tournament, path }] = [event.number, about(after)];
  const all: Addressed[] = [];
  const tell = (id: ParticipantId, topic: string, news: News): void => {
    if (listening.has(id)) all.push({ to: recipientOf(after, id)!, topic, news });
  };
  for (const { members } of byDivision(view, seeds, (id) => id))
    members.forEach((id, i) => tell(id, CUT, { tournament, path, kind: 'cut', seed: i + 1 }));
  for (const id of running.byes) tell(id, ROUND, { tournament, path, kind: 'bye', round });
  for (const { table, seats } of running.matches) {
    seats.forEach((id, i) => {
      const opponents = seats.filter((other) => other !== id).map((other) => names.get(other)!);
      tell(id, ROUND, { tournament, path, kind: 'table', round, table, seat: i + 1, opponents });
    });
  }
  return all;
}

/** Tells the drafters where they sit, unless they know it already. */
function ofDraft({ before, after }: Commit): Addressed[] {
  const dropped = droppedIds(after.view);
  return after.view.participants.flatMap(({ id }): Addressed[] => {
    const to = recipientOf(after, id);
    if (!to) return [];
    const [was, is] = [draftSeatOf(before.view, id), draftSeatOf(after.view, id)];
    if (!is || dropped.has(id) || (was?.pod === is.pod && was.seat === is.seat)) return [];
    const news: News = { ...about(after), kind: 'pod', pod: is.pod, seat: is.seat };
    return [{ to, topic: ROUND, news }];
  });
}

const ofAdmission = (after: Tournament, { admitted }: EventOf<'waitersAdmitted'>): Addressed[] =>
  admitted.flatMap(({ participant }): Addressed[] => {
    const to = recipientOf(after, participant);
    const news: News = { ...about(after), kind: 'admitted' };
    return to ? [{ to, topic: ADMITTED, news }] : [];
  });

const matchAt = ({ view }: Tournament, { round, table }: AboutMatch): MatchView | undefined =>
  view.rounds[round - 1]?.matches.find((match) => match.table === table);

function ofDispute(commit: Commit, event: EventOf<'resultDisputed'>): Addressed[] {
  const { before, after } = commit;
  const { round, table } = event;
  const match = matchAt(after, event);
  const disputer = match?.objection?.by;
  // Whoever adds their own version to their dispute does not ring every phone again.
  if (!disputer || matchAt(before, event)?.objection?.by === disputer) return [];

  const pages = new Map<Recipient | undefined, string>();
  for (const id of match.seats) pages.set(recipientOf(after, id), '');
  for (const organizer of [after.owner, ...after.coOrganizers]) pages.set(organizer?.id, '/desk');
  pages.delete(recipientOf(after, disputer));
  return [...pages].flatMap(([to, page]): Addressed[] => {
    const news: News = { ...about(after, page), kind: 'dispute', round, table };
    return to ? [{ to, topic: disputeTopic(event), news }] : [];
  });
}

/** Returns those whose place in the running Round has changed or is gone. */
export const recipientsMovedIn = (commit: Commit): Recipient[] =>
  eventsOf(commit)
    .flatMap((event) => (event.type === 'roundRepaired' ? event.moved : []))
    .flatMap((id) => recipientOf(commit.before, id) ?? []);

export function newsOf(commit: Commit): Addressed[] {
  if (!mayPush(commit)) return [];
  const all = eventsOf(commit).flatMap((event) => {
    if (event.type === 'roundStarted' || event.type === 'roundRepaired') {
      return ofSeating(commit.after, event);
    }
    if (event.type === 'poolsPosted') return ofDraft(commit);
    if (event.type === 'waitersAdmitted') return ofAdmission(commit.after, event);
    return event.type === 'resultDisputed' ? ofDispute(commit, event) : [];
  });
  return [...new Map(all.map((one) => [`${one.to} ${one.topic}`, one])).values()];
}

/** Returns the topics whose waiting news is no longer true. */
export function outdatedBy(commit: Commit): 'all' | string[] {
  const events = eventsOf(commit);
  const ending = ['roundEnded', 'roundTakenBack', 'poolsTakenBack', 'tournamentCancelled'];
  if (events.some(({ type }) => ending.includes(type))) return 'all';
  return events.flatMap((event) => {
    if (event.type === 'roundRepaired') {
      // A table that is seated anew has no dispute left.
      const { matches = [] } = commit.before.view.rounds[event.number - 1] ?? {};
      const moved = new Set(event.moved);
      return matches
        .filter(({ seats }) => seats.some((id) => moved.has(id)))
        .map(({ table }) => disputeTopic({ round: event.number, table }));
    }
    if (!('round' in event && 'table' in event)) return [];
    const settled =
      matchAt(commit.before, event)?.objection && !matchAt(commit.after, event)?.objection;
    return settled ? disputeTopic(event) : [];
  });
}
