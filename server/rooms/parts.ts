// Says which Parts a screen gets, and what each holds, for pages and sockets alike.
import type { Keys } from '../accounts/keys.ts';
import type { Desk } from '../protocol/answers.ts';
import type { EventPart, ListPart, PartName, Parts, PartsAnswer } from '../protocol/parts.ts';
import { HALL, type RoundFacts, type RoundPart, type Subscription } from '../protocol/parts.ts';
import type { OpeningView, RoundView, TournamentView } from '../protocol/view.ts';
import type { Access } from '../tournament/access.ts';
import { overviewOf } from '../tournament/audiences/overview.ts';
import { ownViewOf } from '../tournament/audiences/own.ts';
import { playerViewOf } from '../tournament/audiences/player.ts';
import { playingJudgeViewOf, staffViewOf } from '../tournament/audiences/staff.ts';
import { deskOf } from '../tournament/desk.ts';
import type { Tournament } from '../tournament/state.ts';
import { readsAllLists } from '../tournament/view/lists.ts';
import { byId } from '../tournament/view/lookups.ts';
import { memoize } from '../tournament/view/memoize.ts';
import { isOver } from '../tournament/view/progress.ts';
import { listPart, roundPart } from './packed-parts.ts';

/**
 * These are the Parts that a screen gets, each with its variant. All who get one variant of a Part get
 * the same value. That of `player` and `own` is a Participant's id, and most Parts have only one.
 */
export type Grant = Map<PartName, string>;

const COMMON = '';
const FOR_PLAYING_JUDGES = 'playing';

const isHall = ({ participants }: TournamentView): boolean => participants.length >= HALL;

/** An outsider comes for the list of names before the start, and for the places after the end. */
const drawsOutsiders = (view: TournamentView): boolean =>
  view.status === 'registration' || isOver(view);

/** Returns false if the same rights and Subscription give the same Parts, apart from the Rounds. */
export const mayChangeGrants = (before: TournamentView, after: TournamentView): boolean =>
  isHall(before) !== isHall(after) || drawsOutsiders(before) !== drawsOutsiders(after);

/** Whoever gets the list gets these too. `from` leaves out that many Rounds. */
export const roundsGrant = ({ rounds }: TournamentView, from = 0): Grant =>
  new Map(rounds.slice(from).map((_, i) => [`round${from + i + 1}`, COMMON]));

export function grantFor(view: TournamentView, access: Access, wanted: Subscription): Grant {
  const { follow = '' } = wanted;
  const player = access.participant ?? byId(view.participants).get(follow)?.id;
  const grant: Grant = new Map();
  grant.set('event', COMMON).set('overview', COMMON);
  if (player) grant.set('player', player);
  if (access.participant) grant.set('own', access.participant);
  if (access.organizer || access.judge)
    grant.set('staff', readsAllLists(access) ? COMMON : FOR_PLAYING_JUDGES);
  if (access.organizer && wanted.desk) grant.set('desk', COMMON);
  if (wanted.field || !isHall(view) || (!player && drawsOutsiders(view))) {
    grant.set('list', COMMON).set('entries', COMMON);
    for (const [name, variant] of roundsGrant(view)) grant.set(name, variant);
  }
  return grant;
}

const roundFacts = memoize(({ matches, byes, losses, ...facts }: RoundView): RoundFacts => facts);

const namingNobody = memoize((openings: OpeningView[]): OpeningView[] =>
  openings.map(({ after, isPosted, entrants }) => ({ after, isPosted, entrants: entrants && [] })),
);

const eventPart = memoize((view: TournamentView): EventPart => {
  const { version, participants, rounds, openings, returning, ...facts } = view;
  return { ...facts, rounds: rounds.map(roundFacts), openings: namingNobody(openings) };
});

const desks = new WeakMap<Tournament, Desk>();

export function deskIn(tournament: Tournament, keys: Keys): Desk {
  const venue = { kind: 'venue', link: tournament.links.venue } as const;
  if (!desks.has(tournament))
    desks.set(tournament, deskOf(tournament, keys.path(tournament.view.id, venue)));
  return desks.get(tournament)!;
}

/** With the value from `before`, a long list is not packed anew. */
export function partOf(
  tournament: Tournament,
  keys: Keys,
  name: PartName,
  variant = COMMON,
  before?: object,
): object {
  const { view } = tournament;
  switch (name) {
    case 'player':
      return playerViewOf(view, variant)!;
    case 'own':
      return ownViewOf(tournament, variant);
    case 'event':
      return eventPart(view);
    case 'overview':
      return overviewOf(view);
    case 'staff':
      return (variant === FOR_PLAYING_JUDGES ? playingJudgeViewOf : staffViewOf)(tournament);
    case 'desk':
      return deskIn(tournament, keys);
    case 'list':
      return listPart(view.participants, before as ListPart);
    case 'entries':
      return { openings: view.openings, returning: view.returning };
    default:
      return roundPart(view.rounds[Number(name.slice('round'.length)) - 1]!, before as RoundPart);
  }
}

/** Returns the tag of a Part, if it is one of those that the screen holds. */
export const heldTag = ({ tag }: { tag?: string }, { holds }: Subscription): string | undefined =>
  tag && holds?.includes(tag) ? tag : undefined;

export function partsFor(
  tournament: Tournament,
  keys: Keys,
  access: Access,
  wanted: Subscription,
): Pick<PartsAnswer, 'parts' | 'held'> {
  const parts: Partial<Record<PartName, object>> = {};
  const held: PartsAnswer['held'] = {};
  for (const [name, variant] of grantFor(tournament.view, access, wanted)) {
    const part = partOf(tournament, keys, name, variant);
    const tag = heldTag(part, wanted);
    if (tag) held[name] = tag;
    else parts[name] = part;
  }
  return { parts: parts as Parts, held };
}
