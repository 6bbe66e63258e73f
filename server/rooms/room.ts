import { ClientState, CloseCode, Room, type Client, type matchMaker } from '@colyseus/core';
import { isDeepStrictEqual } from 'node:util';
import type { ParticipantId } from '../../engine/index.ts';
import { signedInAccount } from '../accounts/sign-ins.ts';
import { answerTo } from '../platform/answering.ts';
import { noticeOf } from '../tournament/feed.ts';
import { counted } from '../platform/metrics.ts';
import type { Notices } from '../platform/notices.ts';
import {
  RIGHTS_LOST,
  TICK_MS,
  type Answer,
  type RoomMessages,
  type Viewer,
} from '../protocol/answers.ts';
import { commandSchema } from '../tournament/commands.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Refusal } from '../protocol/refusals.ts';
import type { Subscription } from '../protocol/parts.ts';
import { roomState } from '../protocol/room-state.ts';
import { subscriptionSchema } from '../protocol/subscription.ts';
import { decksChangedIn } from '../tournament/decks/changes.ts';
import { mayPush } from '../push/news.ts';
import type { Release } from './quotas.ts';
import type { Lease } from '../store/leases.ts';
import type { Commit } from '../tournament/commit.ts';
import { accessOf, mayChangeAccess, type Actor } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';
import { validated } from '../platform/validation.ts';
import { Door, type Arrival, type DoorServices } from './door.ts';
import { senderIn } from './sender.ts';
import { reserveSeat, sendFrame, sendVersion, versionSerializer } from './colyseus.ts';
import { deskIn } from './parts.ts';
import { Publisher, type Subscriber } from './publisher.ts';
import { sharePathOf, viewerOf } from './viewer.ts';
import { Writer, type WriterServices } from './writer.ts';

const ACKNOWLEDGE_WITHIN_MS = 20_000;

export interface RoomServices extends WriterServices, DoorServices {
  notices: Notices;
}

/** A Caller is whoever asked for a socket, as their HTTP request showed. */
export interface Caller {
  actor: Actor;
  signInId: string | null;
  address: string;
  /** Without a Subscription, a socket is sent each version and none of the Parts. */
  subscription?: Subscription;
}

interface Told {
  viewer: Viewer;
  /** The socket's own state starts from this version. */
  joinedAt: number;
}

type Socket = Client<{ auth: Caller; userData: Told; messages: RoomMessages }>;

export interface RoomOptions {
  /** Colyseus copies the options that it is given, so they come through a function. */
  read: () => { services: RoomServices; lease: Lease; tournament: Tournament };
}

export type Reserved = { reservation: matchMaker.ISeatReservation } | { refusal: Refusal };

/** With the epoch in it, a room that was superseded can never be mistaken for its successor. */
export const roomIdOf = ({ id, epoch }: Lease): string => `${id}-${epoch}`;

/** Shows one Tournament to its open sockets, and passes their commands to its writer. */
export class TournamentRoom extends Room<{ client: Socket }> {
  override autoDispose = false;
  // Each commit sends its own patch at once; this only drives the room's clock.
  override patchRate = TICK_MS / 5;
  override maxMessagesPerSecond = 5_000;
  writer!: Writer;
  #services!: RoomServices;
  #door!: Door;
  #publisher!: Publisher;
  readonly #subscribers = new Map<Socket, Subscriber>();
  /** These sockets have named no Subscription. */
  readonly #plain = new Set<Socket>();
  #usedAt = Date.now();

  override onCreate({ read }: RoomOptions): void {
    const { services, lease, tournament } = read();
    this.#services = services;
    this.writer = new Writer(services, lease, tournament, (commit) => this.#publish(commit));
    this.#door = new Door(this.#services, this.writer);
    this.#publisher = new Publisher(services.keys, tournament);
    this.roomId = roomIdOf(this.writer.lease);
    this.state = new roomState.type();
    this.clock.setInterval(() => this.broadcast('tick', Date.now()), TICK_MS);
    this.onMessage('command', (socket: Socket, message: unknown) => {
      void this.#command(socket, message);
    });
    this.onDispose = services.notices.subscribe(`deck:${lease.id}`, (participant) =>
      this.#tellOfDecks([participant]),
    );
    this.onMessageBytes('subscribe', (socket: Socket, json: Buffer) => {
      this.#subscribe(socket, json).catch(() => socket.leave(CloseCode.WITH_ERROR));
    });
  }

  /** Colyseus calls this with its own serializer when the state is set, and that one is ignored. */
  override setSerializer(): void {
    super.setSerializer(versionSerializer((socket) => (socket as Socket).userData!.joinedAt));
  }

  /** Colyseus' own answer counts all reservations, for each new one, and a room has no limit. */
  override hasReachedMaxClients(): boolean {
    return false;
  }

  override async onJoin(socket: Socket): Promise<void> {
    socket.ref.once('close', this.#holdStream(callerOf(socket)));
    // The sign-in may have ended since the reservation was made.
    await this.#renewAccount(socket);
    // Colyseus lets a reservation into a room that is closing, where it would never see a change.
    if (!this.writer.isOpen) throw new Error('The room has been put away');
    socket.send('tick', Date.now());
    this.#admit(socket);
    // Until a socket acknowledges its join, Colyseus queues its messages without a limit.
    this.clock.setTimeout(() => {
      if (socket.state === ClientState.JOINING) socket.leave();
    }, ACKNOWLEDGE_WITHIN_MS);
  }

  override onLeave(socket: Socket): void {
    this.#forget(socket);
    this.#usedAt = Date.now();
  }

  isIdleFor(ms: number): boolean {
    return this.clients.length === 0 && Date.now() - this.#usedAt > ms;
  }

  /** Other processes call this too, so it returns a refusal and never throws. */
  submit(arrival: Arrival): Promise<Answer> {
    this.#usedAt = Date.now();
    return this.#door.submit(arrival);
  }

  /** Other processes call this too, so it returns a refusal and never throws. */
  reserve(caller: Caller): Promise<Reserved> {
    this.#usedAt = Date.now();
    return answerTo('reserving a socket', async () => {
      // The stream is held and released at once, only to refuse here, where the caller can be told
      // why.
      this.#holdStream(caller)();
      return { reservation: await reserveSeat(this, caller) };
    });
  }

  #holdStream(caller: Caller): Release {
    return this.#services.quotas.holdStream(senderIn(this.writer.tournament, caller));
  }

  #publish(commit: Commit): void {
    const { notices } = this.#services;
    this.#tellSockets(commit);
    notices.publish(`commit:${commit.after.view.id}`, noticeOf(commit));
    if (mayPush(commit)) notices.publish('pushes', null);
  }

  #tellSockets({ before, after, entries }: Commit): void {
    const { keys } = this.#services;
    // Rights are checked first, because whoever has just lost them must not get this change.
    const changed = mayChangeAccess(before, after) ? this.#checkRights(this.clients) : [];
    this.#publisher.publish(after, changed);
    this.#tellOfDecks(decksChangedIn(entries));
    if (this.#plain.size === 0) return;
    sendVersion(this.#plain, after.view.version);
    const desks = [...this.#plain].filter(({ userData }) => userData?.viewer.organizer);
    if (desks.length === 0) return;
    if (isDeepStrictEqual(deskIn(before, keys), deskIn(after, keys))) return;
    for (const socket of desks) socket.send('desk', after.view.version);
  }

  /** Lists are read over HTTP, so Organizers and these players are told to read them again. */
  #tellOfDecks(participants: ParticipantId[]): void {
    if (participants.length === 0) return;
    const owners = new Set(participants);
    for (const [socket, { access }] of this.#subscribers) {
      if (access.organizer || owners.has(access.participant ?? '')) socket.send('decks', null);
    }
  }

  /** Returns the sign-ins that give a socket its rights now. */
  get signInIds(): string[] {
    return this.clients
      .map(callerOf)
      .flatMap(({ actor, signInId }) => (actor.account?.locked === false && signInId) || []);
  }

  /** Reads these callers' Accounts anew, and brings their sockets in line with their rights. */
  async checkCallers(mayHaveChanged: (caller: Caller) => boolean): Promise<void> {
    const sockets = this.clients.filter((socket) => mayHaveChanged(callerOf(socket)));
    await Promise.all(
      sockets.map(async (socket) => {
        await this.#renewAccount(socket);
        for (const subscriber of this.#checkRights([socket])) this.#publisher.subscribe(subscriber);
      }),
    );
  }

  async #renewAccount(socket: Socket): Promise<void> {
    const caller = callerOf(socket);
    const account = await signedInAccount(this.#services.sql, caller.signInId);
    caller.actor = { ...caller.actor, account };
  }

  #admit(socket: Socket): void {
    const wanted = callerOf(socket).subscription;
    if (socket.state === ClientState.LEAVING) return;
    if (wanted) {
      const access = accessOf(this.writer.tournament, callerOf(socket).actor);
      this.#subscribers.set(socket, { access, wanted, send: (frame) => sendFrame(socket, frame) });
    } else this.#plain.add(socket);
    for (const subscriber of this.#checkRights([socket])) this.#publisher.subscribe(subscriber);
  }

  #forget(socket: Socket): void {
    const subscriber = this.#subscribers.get(socket);
    if (subscriber) this.#publisher.remove(subscriber);
    this.#subscribers.delete(socket);
    this.#plain.delete(socket);
  }

  /** Returns the Subscribers whose rights have changed, and closes the sockets that have none. */
  #checkRights(sockets: Iterable<Socket>): Subscriber[] {
    const { tournament } = this.writer;
    const { version } = tournament.view;
    const sharePath = sharePathOf(tournament, this.#services.keys);
    const changed: Subscriber[] = [];
    for (const socket of sockets) {
      const subscriber = this.#subscribers.get(socket);
      // A socket that is still joining has its rights checked when it is admitted.
      if (!subscriber && !this.#plain.has(socket)) continue;
      const access = accessOf(tournament, callerOf(socket).actor);
      if (!access.mayView) {
        this.#forget(socket);
        socket.leave(RIGHTS_LOST);
        continue;
      }
      const [told, viewer] = [socket.userData, viewerOf(tournament, access, sharePath)];
      if (subscriber) subscriber.access = access;
      if (JSON.stringify(viewer) === JSON.stringify(told?.viewer)) continue;
      socket.userData = { joinedAt: version, ...told, viewer };
      socket.send('viewer', viewer);
      if (subscriber) changed.push(subscriber);
      // The socket has missed whatever changed since its holder's last socket, or before they had
      // the right.
      else if (viewer.organizer && !told?.viewer.organizer) socket.send('desk', version);
    }
    return changed;
  }

  /** A new Subscription can bring the whole field, so it counts like a new socket. */
  async #subscribe(socket: Socket, json: Buffer): Promise<void> {
    const wanted = validated(subscriptionSchema, JSON.parse(json.toString()));
    await this.#services.rateLimits.reservation(senderIn(this.writer.tournament, callerOf(socket)));
    const subscriber = this.#subscribers.get(socket);
    if (!subscriber) throw new Error('The socket has no Subscription to change');
    subscriber.wanted = wanted;
    this.#publisher.subscribe(subscriber);
  }

  async #command(socket: Socket, message: unknown): Promise<void> {
    const { actor, address } = callerOf(socket);
    const answer = await answerTo('a command from a socket', async () => {
      const command = validated(commandSchema, message);
      const uncountedBytes = Buffer.byteLength(JSON.stringify(command));
      return counted(command, await this.submit({ command, actor, address, uncountedBytes }));
    });
    const id = (message as { id?: unknown } | null | undefined)?.id;
    socket.send('answer', {
      ...answer,
      ...(typeof id === 'string' && id.length <= LIMITS.commandIdLength && { id }),
    });
  }
}

/** Every reservation is made with a Caller, so the cast is safe. */
const callerOf = (socket: Socket): Caller => socket.auth as Caller;
