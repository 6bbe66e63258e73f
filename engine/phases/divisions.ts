import type { ParticipantId, Play } from '../play.ts';

export interface Division<Member> {
  /** The name is undefined for those who are in no Division. */
  name: string | undefined;
  members: Member[];
}

type Divided = Pick<Play, 'participants' | 'divisions'>;

export const hasDivisions = ({ participants }: Divided): boolean =>
  participants.some(({ division }) => division);

function split<Member>(
  { divisions = [] }: Divided,
  list: Member[],
  divisionOf: (member: Member) => string | undefined,
): Division<Member>[] {
  const lists = new Map<string | undefined, Member[]>(divisions.map((name) => [name, []]));
  for (const member of list) {
    const name = divisionOf(member);
    if (!lists.get(name)?.push(member)) lists.set(name, [member]);
  }
  return [...lists].flatMap(([name, members]) => (members.length > 0 ? { name, members } : []));
}

/** Splits a list by Division and keeps its order. Divisions without a member are left out. */
export function byDivision<Member>(
  play: Divided,
  list: Member[],
  idOf: (member: Member) => ParticipantId,
): Division<Member>[] {
  if (!hasDivisions(play)) return [{ name: undefined, members: list }];
  const divisionOf = new Map(play.participants.map(({ id, division }) => [id, division]));
  return split(play, list, (member) => divisionOf.get(idOf(member)));
}

/** Splits Participants' numbers by Division, and returns the lists without their names. */
export const numbersByDivision = (play: Divided, list: number[]): number[][] =>
  hasDivisions(play)
    ? split(play, list, (p) => play.participants[p]!.division).map(({ members }) => members)
    : [list];
