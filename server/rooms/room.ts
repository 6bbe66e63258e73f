import { ClientState, matchMaker, Room, type Client } from '@colyseus/core';
import { signedInAccount } from '../accounts/sign-ins.ts';
import { answerTo } from '../platform/answering.ts';
import { noticeOf } from '../tournament/feed.ts';
import { counted } from '../platform/metrics.ts';
import type { Notices } from '../platform/notices.ts';
import { RIGHTS_LOST, TICK_MS, type Answer, type RoomMessages } from '../protocol/answers.ts';
import { commandSchema } from '../tournament/commands.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Refusal } from '../protocol/refusals.ts';
import { RoomState } from '../protocol/room-state.ts';
import { mayPush } from '../push/news.ts';
import type { Release } from './quotas.ts';
import type { Lease } from '../store/leases.ts';
import type { Commit } from '../tournament/commit.ts';
import { accessOf, mayChangeAccess, type Actor } from '../tournament/access.ts';
import { viewsFor } from '../tournament/audiences/index.ts';
import { mayChangeDesk } from '../tournament/desk.ts';
import type { Tournament } from '../tournament/state.ts';
import { validated } from '../platform/validation.ts';
import { Door, type Arrival, type DoorServices } from './door.ts';
import { senderIn } from './sender.ts';
import { CopyingSerializer } from './serializer.ts';
import { syncView } from './sync.ts';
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
}

interface Told {
  viewer: string;
  organizer: boolean;
  views?: string;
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
export class TournamentRoom extends Room<{ state: RoomState; client: Socket }> {
  override autoDispose = false;
  // Each commit sends its own patch at once; this only drives the room's clock.
  override patchRate = TICK_MS / 5;
  override maxMessagesPerSecond = 5_000;
  writer!: Writer;
  #services!: RoomServices;
  #door!: Door;
  #usedAt = Date.now();

  override onCreate({ read }: RoomOptions): void {
    const { services, lease, tournament } = read();
    this.#services = services;
    this.writer = new Writer(services, lease, tournament, (commit) => this.#publish(commit));
    this.#door = new Door(this.#services, this.writer);
    const { view } = this.writer.tournament;
    this.roomId = roomIdOf(this.writer.lease);
    this.state = new RoomState();
    syncView(this.state, undefined, view);
    this.broadcastPatch();
    this.clock.setInterval(() => this.broadcast('tick', Date.now()), TICK_MS);
    this.onMessage('command', (socket: Socket, message: unknown) => {
      void this.#command(socket, message);
    });
  }

  /** Colyseus calls this with its own serializer when the state is set, and that one is ignored. */
  override setSerializer(): void {
    super.setSerializer(new CopyingSerializer());
  }

  override async onJoin(socket: Socket): Promise<void> {
    socket.ref.once('close', this.#holdStream(callerOf(socket)));
    // The sign-in may have ended since the reservation was made.
    await this.#checkSignIn(socket);
    // Colyseus lets a reservation into a room that is closing, where it would never see a change.
    if (!this.writer.isOpen) throw new Error('The room has been put away');
    socket.send('tick', Date.now());
    // Until a socket acknowledges its join, Colyseus queues its messages without a limit.
    this.clock.setTimeout(() => {
      if (socket.state === ClientState.JOINING) socket.leave();
    }, ACKNOWLEDGE_WITHIN_MS);
  }

  override onLeave(): void {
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
      // The room uses its own copy of the listing, because the driver's is gone if Redis was
      // restarted.
      return { reservation: await matchMaker.reserveSeatFor(this['_listing'], {}, caller) };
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
    // Rights are checked first, because whoever has just lost them must not get this patch.
    if (mayChangeAccess(before, after)) this.#checkRights(this.clients);
    syncView(this.state, before.view, after.view);
    for (const socket of this.clients) this.#tellViews(socket);
    this.broadcastPatch();
    const events = entries.flatMap((entry) => entry.events);
    if (!mayChangeDesk(before, after, events)) return;
    for (const socket of this.clients) {
      if (socket.userData?.organizer) socket.send('desk', after.view.version);
    }
  }

  /** Returns the sign-ins that give a socket its rights now. */
  get signInIds(): string[] {
    return this.clients
      .map(callerOf)
      .flatMap(({ actor, signInId }) => (actor.account?.locked === false && signInId) || []);
  }

  async checkSignIns(mayHaveChanged: (caller: Caller) => boolean): Promise<void> {
    const sockets = this.clients.filter((socket) => mayHaveChanged(callerOf(socket)));
    await Promise.all(sockets.map((socket) => this.#checkSignIn(socket)));
  }

  async #checkSignIn(socket: Socket): Promise<void> {
    const caller = callerOf(socket);
    const account = await signedInAccount(this.#services.sql, caller.signInId);
    caller.actor = { ...caller.actor, account };
    this.#checkRights([socket]);
  }

  #checkRights(sockets: Iterable<Socket>): void {
    const { tournament } = this.writer;
    const sharePath = sharePathOf(tournament, this.#services.keys);
    for (const socket of sockets) {
      const access = accessOf(tournament, callerOf(socket).actor);
      if (!access.mayView) {
        // A socket that is closing is sent nothing more.
        socket.leave(RIGHTS_LOST);
        continue;
      }
      const viewer = viewerOf(tournament, access, sharePath);
      const told = { viewer: JSON.stringify(viewer), organizer: viewer.organizer !== null };
      if (told.viewer !== socket.userData?.viewer) socket.send('viewer', viewer);
      // The socket has missed whatever changed since its holder's last socket, or before they had
      // the right.
      if (told.organizer && !socket.userData?.organizer)
        socket.send('desk', tournament.view.version);
      socket.userData = { ...socket.userData, ...told };
      this.#tellViews(socket);
    }
  }

  #tellViews(socket: Socket): void {
    const { tournament } = this.writer;
    const access = accessOf(tournament, callerOf(socket).actor);
    if (!socket.userData || !access.mayView) return;
    const views = viewsFor(tournament, access);
    const text = JSON.stringify(views);
    if (text !== socket.userData.views) socket.send('views', JSON.parse(text));
    socket.userData.views = text;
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
