// The other processes that share the rooms, reached through Colyseus' Redis presence and driver.
import { matchMaker, type IRoomCache, type ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { setTimeout as sleep } from 'node:timers/promises';
import { logError } from '../platform/logger.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Lease } from '../store/leases.ts';
import { roomIdOf, type TournamentRoom } from './room.ts';

const REDIS_PATIENCE_MS = 3_000;
const LOOK_AFTER_MS = 250;
const CALL_TIMEOUT_MS = 30_000;

/** Redis being away must end in "not saved" rather than in silence. */
export async function inTime<Value>(work: Promise<Value>, ms = REDIS_PATIENCE_MS): Promise<Value> {
  const timer = new AbortController();
  const late = sleep(ms, undefined, timer).then(() => {
    throw new Error('Redis does not answer');
  });
  return Promise.race([work, late]).finally(() => timer.abort());
}

async function connect(url: string): Promise<Redis> {
  // Colyseus leaves many calls unawaited, and is only consistent if they wait for Redis to return.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  redis.on('error', (error) => logError('reaching Redis', error.message));
  await inTime(redis.ping()).catch(() => {
    throw new StartupError('Cannot reach the Redis at REDIS_URL.');
  });
  return redis;
}

export const sharedThrough = async (url: string): Promise<ServerOptions> => ({
  presence: new RedisPresence(await connect(url)),
  driver: new RedisDriver(await connect(url)),
});

/** Returns the room if another process has listed it. That process may have died since. */
export async function listedElsewhere(lease: Lease): Promise<IRoomCache | undefined> {
  const listing: IRoomCache | undefined = await inTime(matchMaker.getRoomById(roomIdOf(lease)));
  return listing?.processId === matchMaker.processId ? undefined : listing;
}

/** A killed process is known at once, as Redis ends its subscriptions; a frozen one by its silence. */
async function isServing({ roomId, processId }: IRoomCache): Promise<boolean> {
  const subscribed = await inTime(matchMaker.presence.channels(`$${roomId}`));
  if (subscribed.length > 0) return inTime(matchMaker.healthCheckProcessId(processId));
  await inTime(Promise.resolve(matchMaker.driver.remove(roomId)));
  return false;
}

export type RoomMethod = 'submit' | 'reserve';
export type ArgumentOf<Method extends RoomMethod> = Parameters<TournamentRoom[Method]>[0];
export type AnswerOf<Method extends RoomMethod> = Awaited<ReturnType<TournamentRoom[Method]>>;

/**
 * Returns undefined if the room has turned out to be gone. The call may have reached it all the
 * same.
 */
export async function askPeer<Method extends RoomMethod>(
  listing: IRoomCache,
  method: Method,
  argument: ArgumentOf<Method>,
): Promise<AnswerOf<Method> | undefined> {
  const call = matchMaker
    .remoteRoomCall(listing.roomId, method as never, [argument], CALL_TIMEOUT_MS)
    .catch(() => {
      // Colyseus' own error quotes the arguments.
      throw new Error(`The room ${listing.roomId} does not answer`);
    }) as Promise<AnswerOf<Method>>;
  do {
    const answer = await Promise.race([call, sleep(LOOK_AFTER_MS)]);
    if (answer) return answer;
  } while (await isServing(listing));
  return undefined;
}
