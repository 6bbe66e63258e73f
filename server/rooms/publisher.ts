import type { ParticipantId } from '../../engine/index.ts';
import type { Keys } from '../accounts/keys.ts';
import type { PartName, Subscription } from '../protocol/parts.ts';
import { numberOf, SECTION, shapeOf } from '../protocol/room-state.ts';
import type { Access } from '../tournament/access.ts';
import { differsBeyond, playersTouched } from '../tournament/audiences/touched.ts';
import type { Tournament } from '../tournament/state.ts';
import { frameHead, patchOf, prefixed } from './colyseus.ts';
import { grantFor, heldTag, mayChangeGrants, partOf } from './parts.ts';

/** A Subscriber is one socket. Tell the Publisher when its rights or its wishes have changed. */
export interface Subscriber {
  access: Access;
  wanted: Subscription;
  send(frame: Buffer): void;
}

interface Member {
  subscriber: Subscriber;
  topics: Topic[];
  /** These sections go into the next frame. It is undefined while none is due. */
  due: Buffer[] | undefined;
}

/** A Topic is one Part and all who get it, so each change of it is encoded once. */
interface Topic {
  name: PartName;
  participant: ParticipantId | undefined;
  value: object;
  whole: Buffer | undefined;
  /** A member is false here while it has the Part from elsewhere, and so can take no patch. */
  members: Map<Member, boolean>;
}

const sectionOf = (name: PartName, kind: number, body: Uint8Array = new Uint8Array()): Buffer =>
  prefixed([numberOf(name) * 4 + kind, body.length], body);

function wholeOf(topic: Topic): Buffer {
  const { name, value, participant, whole } = topic;
  const section = whole ?? sectionOf(name, SECTION.whole, patchOf(shapeOf(name), undefined, value));
  if (!participant) topic.whole = section;
  return section;
}

const isPersonal = (name: PartName): name is 'player' | 'own' =>
  name === 'player' || name === 'own';

/**
 * Sends each Subscriber of one Tournament what has changed in its Parts, as one frame for a
 * version. The work for a Result goes by the screens that show it, and not by those in the hall.
 */
export class Publisher {
  readonly #keys: Keys;
  #tournament: Tournament;
  readonly #members = new Map<Subscriber, Member>();
  readonly #shared = new Map<string, Topic>();
  readonly #personal = { player: new Map<string, Topic>(), own: new Map<string, Topic>() };
  #due: Member[] = [];

  constructor(keys: Keys, tournament: Tournament) {
    this.#keys = keys;
    this.#tournament = tournament;
  }

  /** Adds a Subscriber, or brings one in line with its rights and wishes. A frame answers. */
  subscribe(subscriber: Subscriber): void {
    const member = this.#members.get(subscriber) ?? { subscriber, topics: [], due: undefined };
    this.#members.set(subscriber, member);
    this.#join(member, ...this.#keepGranted(member));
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
    const moving = new Set(this.#regranted(before));
    for (const subscriber of changed) {
      const member = this.#members.get(subscriber)!;
      moving.add(member);
      this.#queue(member);
    }
    // Whoever has lost a Part leaves it first, and so is not sent this change of it.
    const grants = [...moving].map((member) => [member, this.#keepGranted(member)] as const);
    for (const topic of this.#shared.values()) this.#refresh(topic);
    this.#refreshPlayers(before);
    for (const [member, grant] of grants) this.#join(member, ...grant);
    // Only a phone at its table is spared the versions that change nothing for it.
    for (const name of ['list', 'staff'])
      for (const member of this.#shared.get(name)?.members.keys() ?? []) this.#queue(member);
    this.#flush();
  }

  /** Returns the members who may get other Parts now, although their rights are the same. */
  #regranted({ view: before }: Tournament): Iterable<Member> {
    const { view, details } = this.#tournament;
    const isUnlisted = (id: ParticipantId): boolean => !(id in details);
    if (
      mayChangeGrants(before, view) ||
      (before.participants !== view.participants &&
        [...this.#personal.player.keys()].some(isUnlisted))
    )
      return this.#members.values();
    if (before.rounds.length === view.rounds.length) return [];
    return this.#shared.get('list')?.members.keys() ?? [];
  }

  #refreshPlayers(before: Tournament): void {
    const { player, own } = this.#personal;
    const touched = playersTouched(before, this.#tournament);
    const hasViewChanged = differsBeyond(before.view, this.#tournament.view, 'version');
    for (const topics of hasViewChanged ? [player, own] : [own]) {
      const due =
        touched === 'all' ? topics.values() : touched.flatMap((id) => topics.get(id) ?? []);
      for (const topic of due) this.#refresh(topic);
    }
  }

  #refresh(topic: Topic): void {
    const { name, participant, value: before } = topic;
    topic.value = partOf(this.#tournament, this.#keys, name, participant, before);
    if (topic.value === before) return;
    const patch = patchOf(shapeOf(name), before, topic.value);
    if (patch.length === 0) return;
    const section = sectionOf(name, SECTION.patch, patch);
    topic.whole = undefined;
    topic.members.forEach((takesPatches, member) => {
      this.#queue(member).push(takesPatches ? section : wholeOf(topic));
      if (!takesPatches) topic.members.set(member, true);
    });
  }

  /** Takes a member out of the Parts that it no longer gets, and returns those that it lacks. */
  #keepGranted(member: Member): [PartName[], ParticipantId | undefined] {
    const { access, wanted } = member.subscriber;
    const { names, participant } = grantFor(this.#tournament.view, access, wanted);
    const lacking = new Set(names);
    member.topics = member.topics.filter((topic) => {
      if ((topic.participant ?? participant) === participant && lacking.delete(topic.name))
        return true;
      this.#leave(member, topic);
      this.#queue(member).push(sectionOf(topic.name, SECTION.dropped));
      return false;
    });
    return [[...lacking], participant];
  }

  #join(member: Member, names: PartName[], participant?: ParticipantId): void {
    const { wanted } = member.subscriber;
    for (const name of names) {
      const topic = this.#topicOf(name, isPersonal(name) ? participant : undefined);
      const isPacked = wanted.holds?.length && 'packed' in topic.value;
      const tag = isPacked && heldTag(partOf(this.#tournament, this.#keys, name), wanted);
      topic.members.set(member, !tag);
      member.topics.push(topic);
      const section = tag ? sectionOf(name, SECTION.held, Buffer.from(tag)) : wholeOf(topic);
      this.#queue(member).push(section);
    }
  }

  #leave(member: Member, { name, participant, members }: Topic): void {
    members.delete(member);
    if (members.size === 0) this.#topicsLike(name).delete(participant ?? name);
  }

  #topicsLike(name: PartName): Map<string, Topic> {
    return isPersonal(name) ? this.#personal[name] : this.#shared;
  }

  #topicOf(name: PartName, participant: ParticipantId | undefined): Topic {
    const [topics, key] = [this.#topicsLike(name), participant ?? name];
    if (!topics.has(key)) {
      const value = partOf(this.#tournament, this.#keys, name, participant);
      topics.set(key, { name, participant, value, whole: undefined, members: new Map() });
    }
    return topics.get(key)!;
  }

  #queue(member: Member): Buffer[] {
    if (!member.due) this.#due.push(member);
    return (member.due ??= []);
  }

  #flush(): void {
    const head = frameHead(this.#tournament.view.version);
    const due = this.#due;
    this.#due = [];
    let last: { sections: Buffer[]; frame: Buffer } | undefined;
    for (const member of due) {
      const sections = member.due!;
      member.due = undefined;
      // Screens that show the same share one frame, which can hold a whole Round.
      if (
        last?.sections.length !== sections.length ||
        last.sections.some((a, i) => a !== sections[i])
      )
        last = { sections, frame: Buffer.concat([head, ...sections]) };
      member.subscriber.send(last.frame);
    }
  }
}
