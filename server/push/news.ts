// Who is to hear what of a commit.
import type { ParticipantId } from '../../engine/index.ts';
import { displayNames } from '../protocol/names.ts';
import { runningRound } from '../protocol/progress.ts';
import type { Commit } from '../store/log.ts';
import type { EventOf, TournamentEvent } from '../tournament/events.ts';
import type { Tournament } from '../tournament/state.ts';

export type News = { tournament: string; path: string } & (
  | { kind: 'table'; round: number; table: number; seat: number; opponents: string[] }
  | { kind: 'bye'; round: number }
  | { kind: 'cut'; seed: number }
  | { kind: 'dispute'; round: number; table: number }
);

export interface Addressed {
  accountId: string;
  /** Newer news of a topic takes the place of older. */
  topic: string;
  news: News;
}

const ROUND = 'round';
const CUT = 'cut';
const disputeTopic = ({ round, table }: { round: number; table: number }): string =>
  `dispute-${round}-${table}`;

const eventsOf = ({ entries }: Commit): TournamentEvent[] =>
  entries.flatMap(({ events }) => events);

const isLive = ({ view }: Tournament): boolean =>
  view.settings.mode === 'live' && view.status !== 'cancelled';

export const mayPush = (commit: Commit): boolean =>
  isLive(commit.after) &&
  eventsOf(commit).some(({ type }) => type === 'roundStarted' || type === 'resultDisputed');

const about = ({ view }: Tournament, page = ''): Pick<News, 'tournament' | 'path'> => ({
  tournament: view.settings.name,
  path: `/t/${view.id}${page}`,
});

function ofStart(after: Tournament, { number, cutSeeds }: EventOf<'roundStarted'>): Addressed[] {
  const { view, entries } = after;
  const running = runningRound(view);
  if (!running || number !== view.rounds.length) return [];
  const names = displayNames(view.participants);
  const dropped = new Set(view.participants.filter((one) => one.dropped).map(({ id }) => id));
  const to = (id: ParticipantId, topic: string, news: News): Addressed[] => {
    const accountId = entries[id]?.accountId;
    return accountId && !dropped.has(id) ? [{ accountId, topic, news }] : [];
  };

  const here = { ...about(after), round: number };
  return [
    ...(cutSeeds ?? []).flatMap((id, i) =>
      to(id, CUT, { ...about(after), kind: 'cut', seed: i + 1 }),
    ),
    ...running.byes.flatMap((id) => to(id, ROUND, { ...here, kind: 'bye' })),
    ...running.matches.flatMap(({ table, seats }) =>
      seats.flatMap((id, i) => {
        const opponents = seats.flatMap((other) => (other === id ? [] : (names.get(other) ?? [])));
        return to(id, ROUND, { ...here, kind: 'table', table, seat: i + 1, opponents });
      }),
    ),
  ];
}

function ofDispute(after: Tournament, event: EventOf<'resultDisputed'>): Addressed[] {
  const { round, table } = event;
  const match = after.view.rounds[round - 1]?.matches.find((one) => one.table === table);
  const disputer = match?.objection?.by;
  if (!disputer) return [];

  const pages = new Map<string | undefined, string>();
  for (const id of match.seats) pages.set(after.entries[id]?.accountId, '');
  for (const organizer of [after.owner, ...after.coOrganizers]) pages.set(organizer?.id, '/desk');
  pages.delete(after.entries[disputer]?.accountId);
  return [...pages].flatMap(([accountId, page]): Addressed[] => {
    const news: News = { ...about(after, page), kind: 'dispute', round, table };
    return accountId ? [{ accountId, topic: disputeTopic(event), news }] : [];
  });
}

export function newsOf(commit: Commit): Addressed[] {
  if (!mayPush(commit)) return [];
  const all = eventsOf(commit).flatMap((event) => {
    if (event.type === 'roundStarted') return ofStart(commit.after, event);
    return event.type === 'resultDisputed' ? ofDispute(commit.after, event) : [];
  });
  return [...new Map(all.map((one) => [`${one.accountId} ${one.topic}`, one])).values()];
}

/** The topics whose waiting news is no longer true. */
export function outdatedBy(commit: Commit): 'all' | string[] {
  const events = eventsOf(commit);
  const ending = ['roundEnded', 'roundTakenBack', 'tournamentCancelled'];
  if (events.some(({ type }) => ending.includes(type))) return 'all';
  return events.flatMap((event) => {
    if (!(
      event.type === 'resultSet' ||
      event.type === 'resultConfirmed' ||
      event.type === 'resultCleared'
    ))
      return [];
    const { matches = [] } = commit.before.view.rounds[event.round - 1] ?? {};
    const wasDisputed = matches.some(({ table, objection }) => objection && table === event.table);
    return wasDisputed ? disputeTopic(event) : [];
  });
}
