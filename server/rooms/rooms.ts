import { matchMaker, Server, type Transport } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { LRUCache } from 'lru-cache';
import { noticeOf } from '../feed/items.ts';
import { logError } from '../log.ts';
import type { Answer } from '../protocol/answers.ts';
import { refusal, refuse } from '../protocol/refusals.ts';
import { mayPush } from '../push/news.ts';
import { loadTournament, type Commit } from '../store/log.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Submission } from './batch.ts';
import { TournamentRoom, type Caller, type RoomOptions, type RoomServices } from './room.ts';
import { Writer } from './writer.ts';

const ROOM_NAME = 'tournament';
const IDLE_MS = 60_000;
const SEATS_CACHED = 500_000;

interface Awake {
  room: TournamentRoom;
  writer: Writer;
  idleTimer: NodeJS.Timeout;
}

/** Wakes a Tournament's room on demand, exactly once, and puts it away when it is idle. */
export class Rooms {
  readonly #services: RoomServices;
  readonly #colyseus: Server;
  readonly #awake = new Map<string, Awake>();
  /** A room on its way up or down; whoever wants it waits for that first. */
  readonly #changing = new Map<string, Promise<unknown>>();
  readonly #asleep = new LRUCache<string, Tournament>({
    max: 2_000,
    maxSize: SEATS_CACHED,
    sizeCalculation: ({ view }) => 1 + view.participants.length * (1 + view.rounds.length),
  });
  #closed = false;

  static async start(services: RoomServices, transport: Transport): Promise<Rooms> {
    // Enough for a hall; a larger state grows its buffer, with a warning.
    Encoder.BUFFER_SIZE = 1024 * 1024;
    // Never told to listen: Colyseus' own routes would let anybody create and join rooms.
    const colyseus = new Server({ transport, gracefullyShutdown: false, greet: false });
    colyseus.define(ROOM_NAME, TournamentRoom);
    await matchMaker.accept();
    await services.notices.connect(matchMaker.presence);
    return new Rooms(services, colyseus);
  }

  private constructor(services: RoomServices, colyseus: Server) {
    this.#services = services;
    this.#colyseus = colyseus;
    services.notices.subscribe('account', (accountId) =>
      Promise.all([...this.#awake.values()].map(({ room }) => room.accountChanged(accountId))),
    );
  }

  /** The committed state. Reading wakes no room. */
  async read(id: string): Promise<Tournament | undefined> {
    const awake = this.#awake.get(id);
    if (awake) return awake.writer.tournament;
    const tournament = await loadTournament(this.#services.sql, id, this.#asleep.get(id));
    this.#asleep.set(id, tournament);
    return tournament;
  }

  async submit(id: string, submission: Submission): Promise<Answer> {
    try {
      const awake = await this.#wake(id);
      return awake ? await awake.writer.submit(submission) : { refusal: refusal('not-found') };
    } catch (error) {
      logError(`waking ${id}`, error);
      return { refusal: refusal('not-saved') };
    }
  }

  async reserve(id: string, caller: Caller): Promise<matchMaker.ISeatReservation> {
    if (!(await this.#wake(id))) refuse('not-found');
    return matchMaker.reserveSeatFor(await matchMaker.getRoomById(id), {}, caller);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#changing.values());
    await Promise.all([...this.#awake.keys()].map((id) => this.#putAway(id)));
    await this.#colyseus.gracefullyShutdown(false);
  }

  async #wake(id: string): Promise<Awake | undefined> {
    while (this.#changing.has(id)) await this.#changing.get(id);
    if (this.#closed) throw new Error('The server is stopping');
    const awake = this.#awake.get(id) ?? (await this.#change(id, this.#open(id)));
    awake?.idleTimer.refresh();
    return awake;
  }

  #change<Value>(id: string, change: Promise<Value>): Promise<Value> {
    const settled = change.finally(() => this.#changing.delete(id));
    this.#changing.set(id, settled);
    return settled;
  }

  async #open(id: string): Promise<Awake | undefined> {
    const writer = await Writer.open(this.#services, id);
    if (!writer) return undefined;
    const options = (): RoomOptions => ({ services: this.#services, writer });
    await matchMaker.handleCreateRoom(ROOM_NAME, { options });
    const room = matchMaker.getLocalRoomById(id) as TournamentRoom;

    const putAway = (): void => {
      if (this.#awake.get(id) === awake) void this.#putAway(id);
    };
    const idleTimer = setInterval(() => room.clients.length === 0 && putAway(), IDLE_MS);
    const awake = { room, writer, idleTimer };
    const publish = (commit: Commit): void => {
      room.publish(commit);
      this.#services.notices.publish(`commit:${id}`, noticeOf(commit));
      if (mayPush(commit)) this.#services.notices.publish('pushes', null);
    };
    writer.listener = { publish, lost: putAway };
    this.#awake.set(id, awake);
    this.#asleep.delete(id);
    return awake;
  }

  async #putAway(id: string): Promise<void> {
    const awake = this.#awake.get(id);
    if (!awake) return;
    this.#awake.delete(id);
    clearInterval(awake.idleTimer);
    const closing = awake.writer.close().then(() => awake.room.disconnect());
    await this.#change(id, closing).catch((error: unknown) => logError(`closing ${id}`, error));
  }
}
