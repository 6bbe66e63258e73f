// Keeps the list and each Round as they were once packed, with what has changed since.
import { digest } from '../platform/digest.ts';
import { packChange, packList, packMatches } from '../protocol/packing.ts';
import type { ListPart, RoundPart } from '../protocol/parts.ts';
import type { MatchView, ParticipantView, RoundView } from '../protocol/view.ts';
import { byId } from '../tournament/view/lookups.ts';
import { memoize } from '../tournament/view/memoize.ts';

const TAG_LENGTH = 11;
/** Fewer changes than this are never worth packing anew. */
const FEW_CHANGES = 32;

const lists = new WeakMap<ListPart, ParticipantView[]>();
const rounds = new WeakMap<RoundPart, { shows: RoundView; packed: MatchView[] }>();

const tagged = <Part extends object>(part: Part): Part & { tag: string } => ({
  tag: digest(JSON.stringify(part)).slice(0, TAG_LENGTH),
  ...part,
});

const freshList = memoize((participants: ParticipantView[]): ListPart => {
  const part = tagged({ packed: packList(participants) });
  lists.set(part, participants);
  return part;
});

const freshRound = memoize((round: RoundView): RoundPart => {
  const { matches, byes, losses } = round;
  const part = tagged({ packed: packMatches(matches), count: matches.length, byes, losses });
  rounds.set(part, { shows: round, packed: matches });
  return part;
});

const namesOf = ({ name, members }: ParticipantView): string => `${name} ${members}`;

export function listPart(participants: ParticipantView[], before?: ListPart): ListPart {
  if (!before) return freshList(participants);
  const shows = lists.get(before)!;
  if (shows === participants) return before;
  const was = byId(shows);
  const news = participants.filter((one) => was.get(one.id) !== one);
  const changes = [...byId([...(before.changes ?? []), ...news]).values()];
  // A name that is removed or replaced must not stay in the packed text, for all who come later.
  const losesName =
    shows.length + news.filter(({ id }) => !was.has(id)).length > participants.length ||
    news.some((one) => namesOf(was.get(one.id) ?? one) !== namesOf(one));
  if (losesName || changes.length > Math.max(FEW_CHANGES, participants.length / 4))
    return freshList(participants);
  const part = { packed: before.packed, changes };
  lists.set(part, participants);
  return part;
}

export function roundPart(round: RoundView, before?: RoundPart): RoundPart {
  if (!before) return freshRound(round);
  const { shows, packed } = rounds.get(before)!;
  if (shows === round) return before;
  // An ended Round is packed anew for its tag, so that no screen has to be sent it again.
  if (round.status === 'ended' && shows.status !== 'ended') return freshRound(round);
  const { matches, byes, losses } = round;
  const changes = before.changes?.slice(0, matches.length) ?? [];
  let moved = 0;
  matches.forEach((match, i) => {
    if (match === shows.matches[i]) return;
    changes[i] = packChange(match, packed[i]);
    if (match.id !== shows.matches[i]?.id) moved++;
  });
  if (moved > Math.max(FEW_CHANGES, matches.length / 4)) return freshRound(round);
  const part = { packed: before.packed, changes, count: matches.length, byes, losses };
  rounds.set(part, { shows: round, packed });
  return part;
}
