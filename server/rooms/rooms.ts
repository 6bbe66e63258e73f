import { matchMaker, Server, type Transport } from '@colyseus/core';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../platform/config.ts';
import { repeat, type Job } from '../platform/jobs.ts';
import { colyseusLogger, logError } from '../platform/logger.ts';
import { counted, watchRooms } from '../platform/metrics.ts';
import type { Answer } from '../protocol/answers.ts';
import { LIMITS } from '../protocol/limits.ts';
import { refusal, refuse, type Refusal } from '../protocol/refusals.ts';
import { leaseOf } from '../store/leases.ts';
import { randomToken } from '../platform/random-token.ts';
import { loadTournament } from '../store/snapshots.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Arrival } from './door.ts';
import { LocalRooms, ROOM_NAME } from './local-rooms.ts';
import type * as Peers from './peers.ts';
import { TournamentRoom, type Caller, type Reserved, type RoomServices } from './room.ts';
import { watchSignIns } from './sign-in-watch.ts';
import { watchWalls } from './wall-watch.ts';
import { NOT_SAVED } from './writer.ts';

/** The cache must fit the largest Tournament, or each read of it would load it anew. */
const SEATS_CACHED = LIMITS.participants * (LIMITS.rounds + 2);
const CHECK_EPOCHS_MS = 1_000;
const FIND_WITHIN_MS = 10_000;
const PAUSE_MS = 50;
const ATTEMPTS = 3;

const isNotSaved = (answer: Answer): answer is { refusal: Refusal } =>
  'refusal' in answer && answer.refusal.code === 'not-saved';

/**
 * `Rooms` reaches any Tournament's one room, in this process or another, and wakes it on demand.
 */
export class Rooms {
  readonly #services: RoomServices;
  readonly #colyseus: Server;
  readonly #local: LocalRooms;
  /** This is set only if processes share the rooms. */
  readonly #peers: typeof Peers | undefined;
  readonly #watches: Job[] = [];
  readonly #loading = new Map<string, Promise<Tournament | undefined>>();
  readonly #lastRead = new LRUCache<string, Tournament>({
    max: 2_000,
    maxSize: SEATS_CACHED,
    sizeCalculation: ({ view }) => 1 + view.participants.length * (1 + view.rounds.length),
  });

  #isPaused = false;

  static async start(services: RoomServices, transport: Transport, config: Config): Promise<Rooms> {
    const { redisUrl, processName } = config;
    const peers = redisUrl ? await import('./peers.ts') : undefined;
    // Colyseus is never told to listen, because its own routes would let anybody create and join
    // rooms.
    const colyseus = new Server({
      transport,
      gracefullyShutdown: false,
      greet: false,
      logger: colyseusLogger,
      ...(redisUrl && { ...(await peers?.sharedThrough(redisUrl)), publicAddress: processName }),
    });
    colyseus.define(ROOM_NAME, TournamentRoom);
    await matchMaker.accept();
    if (peers) await services.notices.share(matchMaker.presence);
    return new Rooms(services, colyseus, peers, Boolean(config.databaseUrl));
  }

  private constructor(
    services: RoomServices,
    colyseus: Server,
    peers: typeof Peers | undefined,
    databaseIsShared: boolean,
  ) {
    const local = new LocalRooms(services);
    this.#services = services;
    this.#colyseus = colyseus;
    this.#local = local;
    this.#peers = peers;
    // Another process may write a shared database.
    if (databaseIsShared) {
      this.#watches = [
        repeat('checking epochs', CHECK_EPOCHS_MS, () => local.closeSuperseded()),
        watchSignIns(services.sql, () => local.all),
      ];
    }
    this.#watches.push(watchWalls(services, () => local.all));
    services.notices.subscribe('account', (accountId) =>
      Promise.all(
        local.all.map((room) => room.checkCallers(({ actor }) => actor.account?.id === accountId)),
      ),
    );
    watchRooms(() => local.all);
  }

  /** Returns the committed state. Reading wakes no room. */
  async read(id: string): Promise<Tournament | undefined> {
    const own = this.#local.tournamentOf(id);
    // Among peers, this process may have been superseded a moment ago.
    if (own && !this.#peers) return own;
    // A load that began before this request may be behind, so the next one is waited for.
    if (this.#loading.has(id)) await Promise.allSettled([this.#loading.get(id)]);
    return this.#loadOnce(id);
  }

  async submit(id: string, { command, ...sender }: Arrival): Promise<Answer> {
    // With an id, the command can be sent again when a room is lost with the answer, and is applied
    // once.
    const commandId = ('id' in command && command.id) || randomToken(18);
    const once = { ...command, id: commandId };
    let answer = NOT_SAVED;
    try {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        answer = await this.#ask(id, 'submit', { ...sender, command: once });
        if (!isNotSaved(answer)) break;
        await sleep(PAUSE_MS * 2 ** attempt);
      }
    } catch (error) {
      this.#logUnreached(id, error);
    }
    counted(command, answer);
    // A sender who gave no id needs this one to send the command again safely.
    return isNotSaved(answer)
      ? { refusal: { ...answer.refusal, details: { id: commandId } } }
      : answer;
  }

  reserve(id: string, caller: Caller): Promise<Reserved> {
    const reserving = this.#ask(id, 'reserve', caller);
    // Even the room's own process tells Redis of each reservation.
    return (this.#peers?.inTime(reserving, FIND_WITHIN_MS) ?? reserving).catch((error: unknown) => {
      this.#logUnreached(id, error);
      return { refusal: refusal('unavailable') };
    });
  }

  /** Closes every room and forgets every Tournament, for work that replaces them all. */
  async paused<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#isPaused = true;
    try {
      await this.#local.close();
      await Promise.allSettled(this.#loading.values());
      this.#lastRead.clear();
      return await work();
    } finally {
      this.#local.reopen();
      this.#isPaused = false;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#watches.map((watch) => watch.stop()));
    await this.#local.close();
    await this.#colyseus.gracefullyShutdown(false);
  }

  /** Phones go on asking while the server stops, and that is no fault. */
  #logUnreached(id: string, error: unknown): void {
    if (!this.#local.isClosed) logError(`reaching the room of ${id}`, error);
  }

  /** A whole hall asks at once, and must not load a copy each. */
  #loadOnce(id: string): Promise<Tournament | undefined> {
    if (this.#isPaused) refuse('unavailable');
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #load(id: string): Promise<Tournament | undefined> {
    const own = this.#local.tournamentOf(id);
    const tournament = await loadTournament(this.#services.sql, id, own ?? this.#lastRead.get(id));
    // Setting undefined removes the entry from the cache.
    this.#lastRead.set(id, own ? undefined : tournament);
    return tournament;
  }

  async #ask<Method extends Peers.RoomMethod>(
    id: string,
    method: Method,
    argument: Peers.ArgumentOf<Method>,
  ): Promise<Peers.AnswerOf<Method> | { refusal: Refusal }> {
    const peers = this.#peers;
    const inTime = peers?.inTime ?? ((work) => work);
    for (const start = Date.now(); Date.now() - start < FIND_WITHIN_MS;) {
      if (this.#isPaused) return { refusal: refusal('unavailable') };
      const room = await inTime(this.#local.roomOf(id));
      if (room) return room[method](argument as never) as Promise<Peers.AnswerOf<Method>>;

      const lease = await leaseOf(this.#services.sql, id);
      if (!lease) return { refusal: refusal('not-found') };
      const listing = await peers?.listedElsewhere(lease);
      const answer = listing && (await peers?.askPeer(listing, method, argument));
      if (answer) return answer;
      if (peers && !listing && lease.justWoken) await sleep(PAUSE_MS);
      else await inTime(this.#local.wake(lease, this.#lastRead.get(id)));
    }
    throw new Error('No room could be found or woken');
  }
}
