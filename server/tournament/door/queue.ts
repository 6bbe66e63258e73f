import type { ListedWaiter } from '../../protocol/door.ts';
import { memoize } from '../view/memoize.ts';
import type { Waiter } from './events.ts';

interface Queued extends Waiter {
  /** The place counts from 1. */
  place: number;
}

interface Queue {
  byTicket: Map<number, Queued>;
  byAccount: Map<string, Queued>;
}

/** Everybody who waits asks for their place after each change, so it is looked up in an index. */
export const queueOf = memoize((waiting: Waiter[]): Queue => {
  const queued = waiting.map((waiter, index) => ({ ...waiter, place: index + 1 }));
  return {
    byTicket: new Map(queued.map((one) => [one.ticket, one])),
    byAccount: new Map(queued.flatMap((one) => (one.accountId ? [[one.accountId, one]] : []))),
  };
});

export const listedWaiters = memoize((waiting: Waiter[]): ListedWaiter[] =>
  waiting.map(({ ticket, name, accountId }) => ({ ticket, name, account: Boolean(accountId) })),
);
