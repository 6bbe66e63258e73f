import { matchMaker } from '@colyseus/core';
import { logError } from '../platform/logger.ts';
import { acquire, supersededAmong, type Lease } from '../store/leases.ts';
import { loadTournament } from '../store/snapshots.ts';
import type { Tournament } from '../tournament/state.ts';
import { roomIdOf, type RoomOptions, type RoomServices, type TournamentRoom } from './room.ts';

export const ROOM_NAME = 'tournament';
const IDLE_MS = 60_000;

/**
 * Holds the rooms of this process. Each is woken once, and closed when it is idle or superseded.
 */
export class LocalRooms {
  readonly #services: RoomServices;
  readonly #awake = new Map<string, TournamentRoom>();
  /** These rooms are on their way up or down, and whoever wants one waits for that first. */
  readonly #changing = new Map<string, Promise<void>>();
  #closed = false;

  constructor(services: RoomServices) {
    this.#services = services;
  }

  get all(): TournamentRoom[] {
    return [...this.#awake.values()];
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  tournamentOf(id: string): Tournament | undefined {
    return this.#awake.get(id)?.writer.tournament;
  }

  async roomOf(id: string): Promise<TournamentRoom | undefined> {
    while (this.#changing.has(id)) await this.#changing.get(id);
    return this.#awake.get(id);
  }

  /** Tries to supersede this lease. Whether it did shows in `roomOf`. */
  async wake(previous: Lease, known?: Tournament): Promise<void> {
    if (this.#closed) throw new Error('The server is stopping');
    if (this.#awake.has(previous.id) || this.#changing.has(previous.id)) return;
    await this.#change(previous.id, this.#open(previous, known));
  }

  /** A room that only shows would never learn by itself, as after a freeze, that it is superseded. */
  async closeSuperseded(): Promise<void> {
    const leases = this.all.map(({ writer }) => writer.lease);
    for (const { id, epoch } of await supersededAmong(this.#services.sql, leases)) {
      const writer = this.#awake.get(id)?.writer;
      if (writer?.lease.epoch === epoch) writer.lose();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#changing.values());
    await Promise.all(this.all.map((room) => this.#close(room)));
  }

  reopen(): void {
    this.#closed = false;
  }

  #change(id: string, change: Promise<void>): Promise<void> {
    const settled = change.finally(() => this.#changing.delete(id));
    this.#changing.set(id, settled);
    return settled;
  }

  async #open(previous: Lease, known?: Tournament): Promise<void> {
    const services = this.#services;
    const lease = await acquire(services.sql, previous);
    const tournament = lease && (await loadTournament(services.sql, lease.id, known));
    if (!tournament) return;
    const options: RoomOptions = { read: () => ({ services, lease, tournament }) };
    await matchMaker.handleCreateRoom(ROOM_NAME, options);
    const room = matchMaker.getLocalRoomById(roomIdOf(lease)) as TournamentRoom;
    this.#awake.set(lease.id, room);

    const close = (): void => void this.#close(room);
    room.clock.setInterval(() => room.isIdleFor(IDLE_MS) && close(), IDLE_MS / 4);
    // The writer may be lost already, and the room can close only after it has opened.
    void room.writer.lost.then(() => this.roomOf(lease.id)).then(close, close);
  }

  async #close(room: TournamentRoom): Promise<void> {
    const { id } = room.writer.lease;
    if (this.#awake.get(id) !== room) return;
    this.#awake.delete(id);
    await this.#change(id, room.writer.close());
    // The next room has another id, so it need not wait until these sockets have closed.
    await room.disconnect().catch((error: unknown) => logError(`closing ${id}`, error));
  }
}
