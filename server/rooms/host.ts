import { matchMaker } from '@colyseus/core';
import { noticeOf } from '../feed/items.ts';
import { logError } from '../log.ts';
import { mayPush } from '../push/news.ts';
import { endedAmong, type Tenure } from '../store/epochs.ts';
import type { Commit } from '../store/log.ts';
import type { Tournament } from '../tournament/state.ts';
import { roomIdOf, type RoomOptions, type RoomServices, type TournamentRoom } from './room.ts';
import { Writer } from './writer.ts';

export const ROOM_NAME = 'tournament';
const IDLE_MS = 60_000;

interface Awake {
  room: TournamentRoom;
  writer: Writer;
  idleTimer: NodeJS.Timeout;
}

/** The rooms of this process: each woken once, and put away when it is idle or has been followed. */
export class Host {
  readonly #services: RoomServices;
  readonly #awake = new Map<string, Awake>();
  /** A room on its way up or down; whoever wants it waits for that first. */
  readonly #changing = new Map<string, Promise<void>>();
  #closed = false;

  constructor(services: RoomServices) {
    this.#services = services;
  }

  get rooms(): TournamentRoom[] {
    return [...this.#awake.values()].map(({ room }) => room);
  }

  writerOf(id: string): Writer | undefined {
    return this.#awake.get(id)?.writer;
  }

  async roomOf(id: string): Promise<TournamentRoom | undefined> {
    while (this.#changing.has(id)) await this.#changing.get(id);
    return this.#awake.get(id)?.room;
  }

  /** Tries to follow this tenure. Whether it did shows in `roomOf`. */
  async wake(previous: Tenure, known?: Tournament): Promise<void> {
    if (this.#closed) throw new Error('The server is stopping');
    if (this.#awake.has(previous.id) || this.#changing.has(previous.id)) return;
    await this.#change(previous.id, this.#open(previous, known));
  }

  /** A room that only shows would never learn by itself, as after a freeze, that it was followed. */
  async putAwayFollowed(): Promise<void> {
    const tenures = [...this.#awake.values()].map(({ writer }) => writer.tenure);
    for (const { id, epoch } of await endedAmong(this.#services.sql, tenures)) {
      const writer = this.writerOf(id);
      if (writer?.tenure.epoch === epoch) writer.lose();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#changing.values());
    await Promise.all([...this.#awake.values()].map((awake) => this.#putAway(awake)));
  }

  #change(id: string, change: Promise<void>): Promise<void> {
    const settled = change.finally(() => this.#changing.delete(id));
    this.#changing.set(id, settled);
    return settled;
  }

  async #open(previous: Tenure, known?: Tournament): Promise<void> {
    const writer = await Writer.open(this.#services, previous, known);
    if (!writer) return;
    const { id } = writer.tenure;
    const { notices } = this.#services;
    const publish = (room: TournamentRoom, commit: Commit): void => {
      room.publish(commit);
      notices.publish(`commit:${id}`, noticeOf(commit));
      if (mayPush(commit)) notices.publish('pushes', null);
    };

    // Other processes can reach the room from the moment it exists, so it listens from the start.
    const options = (room: TournamentRoom): RoomOptions => {
      writer.publish = (commit) => publish(room, commit);
      return { services: this.#services, writer };
    };
    await matchMaker.handleCreateRoom(ROOM_NAME, { options });
    const room = matchMaker.getLocalRoomById(roomIdOf(writer.tenure)) as TournamentRoom;

    const putAway = (): void => void this.#putAway(awake);
    const idleTimer = setInterval(() => room.isIdleFor(IDLE_MS) && putAway(), IDLE_MS / 4);
    const awake = { room, writer, idleTimer };
    this.#awake.set(id, awake);
    // After this change has settled, should the writer be lost already.
    void writer.lost.then(() => this.roomOf(id)).then(putAway, putAway);
  }

  async #putAway(awake: Awake): Promise<void> {
    const { room, writer, idleTimer } = awake;
    const { id } = writer.tenure;
    if (this.#awake.get(id) !== awake) return;
    this.#awake.delete(id);
    clearInterval(idleTimer);
    await this.#change(id, writer.close());
    // The next room has another id, so it need not wait until these sockets have closed.
    await room.disconnect().catch((error: unknown) => logError(`closing ${id}`, error));
  }
}
