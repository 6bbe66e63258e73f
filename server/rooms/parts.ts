// Says which Parts a screen gets, and what each holds, for pages and sockets alike.
import type { ParticipantId } from '../../engine/index.ts';
import type { Keys } from '../accounts/keys.ts';
import type { Desk } from '../protocol/answers.ts';
import type { EventPart, ListPart, PartName, Parts, PartsAnswer } from '../protocol/parts.ts';
import { HALL, type RoundFacts, type RoundPart, type Subscription } from '../protocol/parts.ts';
import type { OpeningView, RoundView, TournamentView } from '../protocol/view.ts';
import type { Access } from '../tournament/access.ts';
import { overviewOf } from '../tournament/audiences/overview.ts';
import { ownViewOf } from '../tournament/audiences/own.ts';
import { playerViewOf } from '../tournament/audiences/player.ts';
import { staffViewOf } from '../tournament/audiences/staff.ts';
import { deskOf } from '../tournament/desk.ts';
import type { Tournament } from '../tournament/state.ts';
import { byId } from '../tournament/view/lookups.ts';
import { memoize } from '../tournament/view/memoize.ts';
import { isOver } from '../tournament/view/progress.ts';
import { listPart, roundPart } from './packed-parts.ts';

/** `player` and `own` are those of one Participant. */
export interface Grant {
  names: PartName[];
  participant: ParticipantId | undefined;
}

const isHall = ({ participants }: TournamentView): boolean => participants.length >= HALL;

/** An outsider comes for the list of names before the start, and for the places after the end. */
const drawsOutsiders = (view: TournamentView): boolean =>
  view.status === 'registration' || isOver(view);

/** Returns false if the same rights and Subscription give the same Parts, apart from the Rounds. */
export const mayChangeGrants = (before: TournamentView, after: TournamentView): boolean =>
  isHall(before) !== isHall(after) || drawsOutsiders(before) !== drawsOutsiders(after);

export function grantFor(view: TournamentView, access: Access, wanted: Subscription): Grant {
  const { follow = '' } = wanted;
  const participant = access.participant ?? (follow && byId(view.participants).get(follow)?.id);
  const names: PartName[] = ['event', 'overview'];
  if (participant) names.push('player');
  if (access.participant) names.push('own');
  if (access.organizer || access.judge) names.push('staff');
  if (access.organizer && wanted.desk) names.push('desk');
  if (wanted.field || !isHall(view) || (!participant && drawsOutsiders(view)))
    names.push('list', 'entries', ...view.rounds.map((_, i) => `round${i + 1}` as const));
  return { names, participant: participant || undefined };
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
  participant = '',
  before?: object,
): object {
  const { view } = tournament;
  switch (name) {
    case 'player':
      return playerViewOf(view, participant)!;
    case 'own':
      return ownViewOf(tournament, participant);
    case 'event':
      return eventPart(view);
    case 'overview':
      return overviewOf(view);
    case 'staff':
      return staffViewOf(tournament);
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
  const { names, participant } = grantFor(tournament.view, access, wanted);
  const parts: Partial<Record<PartName, object>> = {};
  const held: PartsAnswer['held'] = {};
  for (const name of names) {
    const part = partOf(tournament, keys, name, participant);
    const tag = heldTag(part, wanted);
    if (tag) held[name] = tag;
    else parts[name] = part;
  }
  return { parts: parts as Parts, held };
}
