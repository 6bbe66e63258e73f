import type { Keys } from '../accounts/keys.ts';
import type { PartName, Subscription } from '../protocol/parts.ts';
import { numberOf, SECTION, shapeOf } from '../protocol/room-state.ts';
import type { Access } from '../tournament/access.ts';
import { ownersTouched, playersTouched } from '../tournament/audiences/touched.ts';
import type { Tournament } from '../tournament/state.ts';
import { frameHead, patchOf, prefixed } from './colyseus.ts';
import { grantFor, heldTag, mayChangeGrants, partOf, roundsGrant, type Grant } from './parts.ts';

/** A Subscriber is one socket. Tell the Publisher when its rights or its wishes have changed. */
export interface Subscriber {
  access: Access;
  wanted: Subscription;
  /** The pieces make one frame. */
  send(pieces: readonly Buffer[]): void;
}

/** Screens that are sent the same sections share one Frame, which is then prepared once. */
class Frame {
  readonly pieces: readonly Buffer[];
  #section: Buffer | undefined;
  #longer: Frame | undefined;

  constructor(pieces: readonly Buffer[]) {
    this.pieces = pieces;
  }

  with(section: Buffer): Frame {
    if (section !== this.#section) {
      this.#section = section;
      this.#longer = new Frame([...this.pieces, section]);
    }
    return this.#longer!;
  }
}

interface Member {
  subscriber: Subscriber;
  topics: Topic[];
  /** This is the next frame so far. It is undefined while none is due. */
  due: Frame | undefined;
}

/** A Topic is one variant of a Part and all who get it, so each change of it is encoded once. */
interface Topic {
  name: PartName;
  variant: string;
  value: object;
  /** `whole` keeps the section that gives all of a shared value, for the next who joins. */
  whole: Buffer | undefined;
  /** A member is false here while it has the Part from elsewhere, and so can take no patch. */
  members: Map<Member, boolean>;
}

const sectionOf = (name: PartName, kind: number, body: Uint8Array = new Uint8Array()): Buffer =>
  prefixed([numberOf(name) * 4 + kind, body.length], body);

const isPersonal = (name: PartName): boolean => name === 'player' || name === 'own';

function wholeOf(topic: Topic): Buffer {
  const { name, value, whole } = topic;
  const section = whole ?? sectionOf(name, SECTION.whole, patchOf(shapeOf(name), undefined, value));
  if (!isPersonal(name)) topic.whole = section;
  return section;
}

/**
 * Sends each Subscriber of one Tournament what has changed in its Parts, as one frame for a
 * version. The work for a Result goes by the screens that show it, and not by those in the hall.
 */
export class Publisher {
  readonly #keys: Keys;
  #tournament: Tournament;
  readonly #members = new Map<Subscriber, Member>();
  readonly #topics = new Map<PartName, Map<string, Topic>>();
  #due: Member[] = [];
  /** All frames that are due start from this one. */
  #empty: Frame | undefined;

  constructor(keys: Keys, tournament: Tournament) {
    this.#keys = keys;
    this.#tournament = tournament;
  }

  /** Adds a Subscriber, or brings one in line with its rights and wishes. A frame answers. */
  subscribe(subscriber: Subscriber): void {
    const member = this.#members.get(subscriber) ?? { subscriber, topics: [], due: undefined };
    this.#members.set(subscriber, member);
    this.#join(member, this.#keepGranted(member));
    this.#queue(member);
    this.#flush();
  }

  remove(subscriber: Subscriber): void {
    const member = this.#members.get(subscriber);
    this.#members.delete(subscriber);
    for (const topic of member?.topics ?? []) this.#leave(member!, topic);
  }

  /** `changed` are the Subscribers whose rights have changed with this state. */
  publish(after: Tournament, changed: Subscriber[]): void {
    const before = this.#tournament;
    this.#tournament = after;
    const moving = new Set(this.#mayGetOtherParts(before));
    for (const subscriber of changed) {
      const member = this.#members.get(subscriber)!;
      moving.add(member);
      this.#queue(member);
    }
    // Whoever has lost a Part leaves it first, and so is not sent this change of it.
    const grants = [...moving].map((member) => [member, this.#keepGranted(member)] as const);
    for (const name of this.#topics.keys())
      for (const topic of this.#touched(name, before)) this.#refresh(topic);
    for (const [member, lacking] of grants) this.#join(member, lacking);
    const newRounds = roundsGrant(after.view, before.view.rounds.length);
    // Only a phone at its table is spared the versions that change nothing for it.
    for (const member of this.#membersOf('staff')) this.#queue(member);
    for (const member of this.#membersOf('list')) {
      this.#queue(member);
      if (newRounds.size > 0 && !moving.has(member)) this.#join(member, newRounds);
    }
    this.#flush();
  }

  /** Returns the members who may get other Parts now, new Rounds aside, with the same rights. */
  #mayGetOtherParts({ view: before }: Tournament): Iterable<Member> {
    const { view, details } = this.#tournament;
    const isUnlisted = (id: string): boolean => !(id in details);
    if (
      mayChangeGrants(before, view) ||
      (before.participants !== view.participants &&
        [...this.#variantsOf('player').keys()].some(isUnlisted))
    )
      return this.#members.values();
    return view.rounds.length < before.rounds.length ? this.#membersOf('list') : [];
  }

  /** Returns the variants of a Part that may have changed. */
  #touched(name: PartName, before: Tournament): Iterable<Topic> {
    const [topics, after] = [this.#variantsOf(name), this.#tournament];
    if (topics.size === 0 || !isPersonal(name)) return topics.values();
    const ids =
      name === 'own' ? ownersTouched(before, after) : playersTouched(before.view, after.view);
    return ids === 'all'
      ? topics.values()
      : [...new Set(ids)].flatMap((id) => topics.get(id) ?? []);
  }

  #refresh(topic: Topic): void {
    const { name, variant, value: before } = topic;
    topic.value = partOf(this.#tournament, this.#keys, name, variant, before);
    if (topic.value === before) return;
    const patch = patchOf(shapeOf(name), before, topic.value);
    if (patch.length === 0) return;
    const section = sectionOf(name, SECTION.patch, patch);
    topic.whole = undefined;
    topic.members.forEach((takesPatches, member) => {
      this.#queue(member, takesPatches ? section : wholeOf(topic));
      if (!takesPatches) topic.members.set(member, true);
    });
  }

  /** Takes a member out of the Parts that it no longer gets, and returns those that it lacks. */
  #keepGranted(member: Member): Grant {
    const { access, wanted } = member.subscriber;
    const grant = grantFor(this.#tournament.view, access, wanted);
    member.topics = member.topics.filter((topic) => {
      if (grant.get(topic.name) === topic.variant) return grant.delete(topic.name);
      this.#leave(member, topic);
      this.#queue(member, sectionOf(topic.name, SECTION.dropped));
      return false;
    });
    return grant;
  }

  #join(member: Member, grant: Grant): void {
    const { wanted } = member.subscriber;
    for (const [name, variant] of grant) {
      const topic = this.#topicOf(name, variant);
      const isPacked = wanted.holds?.length && 'packed' in topic.value;
      const tag = isPacked && heldTag(partOf(this.#tournament, this.#keys, name), wanted);
      topic.members.set(member, !tag);
      member.topics.push(topic);
      const section = tag ? sectionOf(name, SECTION.held, Buffer.from(tag)) : wholeOf(topic);
      this.#queue(member, section);
    }
  }

  #leave(member: Member, { name, variant, members }: Topic): void {
    members.delete(member);
    if (members.size === 0) this.#variantsOf(name).delete(variant);
  }

  #variantsOf(name: PartName): Map<string, Topic> {
    if (!this.#topics.has(name)) this.#topics.set(name, new Map());
    return this.#topics.get(name)!;
  }

  *#membersOf(name: PartName): Iterable<Member> {
    for (const { members } of this.#variantsOf(name).values()) yield* members.keys();
  }

  #topicOf(name: PartName, variant: string): Topic {
    const topics = this.#variantsOf(name);
    if (!topics.has(variant)) {
      const value = partOf(this.#tournament, this.#keys, name, variant);
      topics.set(variant, { name, variant, value, whole: undefined, members: new Map() });
    }
    return topics.get(variant)!;
  }

  #queue(member: Member, section?: Buffer): void {
    if (!member.due) this.#due.push(member);
    member.due ??= this.#empty ??= new Frame([frameHead(this.#tournament.view.version)]);
    if (section) member.due = member.due.with(section);
  }

  #flush(): void {
    const due = this.#due;
    this.#due = [];
    this.#empty = undefined;
    for (const member of due) {
      const { pieces } = member.due!;
      member.due = undefined;
      member.subscriber.send(pieces);
    }
  }
}
