import { setTimeout as sleep } from 'node:timers/promises';
import { repeat, type Job } from '../platform/jobs.ts';
import { logError } from '../platform/logger.ts';
import type { Notices } from '../platform/notices.ts';
import type { Sql } from '../store/connection.ts';
import { settle, sweep, takeDue, type Outgoing } from './outbox.ts';
import type { PushSender } from './sender.ts';
import { unsubscribe } from './subscriptions.ts';
import { wordingOf } from './texts.ts';

const AT_ONCE = 100;
const CHECK_EVERY_MS = 2_000;
const LONGEST_WAIT_SECONDS = 300;
const STOP_PATIENCE_MS = 2_000;

async function deliver(sql: Sql, send: PushSender, push: Outgoing): Promise<void> {
  const { endpoint, p256dh, auth, news, language, tournamentId, topic, attempts } = push;
  const payload = {
    ...wordingOf(news, language),
    path: news.path,
    tag: `${tournamentId}-${topic}`,
  };
  const delivery = await send(
    { endpoint, p256dh, auth },
    { payload, secondsToLive: push.secondsLeft },
  );
  if (delivery === 'gone') return unsubscribe(sql, endpoint);
  if (delivery === 'sent') return settle(sql, push);
  if ('rejectedWith' in delivery) {
    const { host } = new URL(endpoint);
    logError('pushing', `${host} rejected a push with status ${delivery.rejectedWith}`);
    return settle(sql, push);
  }

  // If a service asks for a longer wait than the push lasts, the push is not sent again.
  const asked = Math.min(delivery.retryAfterSeconds, push.secondsLeft);
  const seconds = Math.max(asked, Math.min(2 ** attempts, LONGEST_WAIT_SECONDS));
  return settle(sql, push, new Date(Date.now() + seconds * 1000));
}

/** Empties the outbox. Each push leaves by itself, so that none waits for a slow one. */
export function deliverPushes(
  { sql, notices }: { sql: Sql; notices: Notices },
  send: PushSender,
): Job {
  const onTheirWay = new Set<Promise<void>>();
  const job = repeat('delivering pushes', CHECK_EVERY_MS, async () => {
    if (onTheirWay.size === 0) await sweep(sql);
    for (const push of await takeDue(sql, AT_ONCE - onTheirWay.size)) {
      const delivering: Promise<void> = deliver(sql, send, push)
        .catch((error: unknown) => logError('pushing', error))
        .finally(() => {
          onTheirWay.delete(delivering);
          job.wake();
        });
      onTheirWay.add(delivering);
    }
  });
  const stopListening = notices.subscribe('pushes', job.wake);
  return {
    wake: job.wake,
    async stop(): Promise<void> {
      stopListening();
      await job.stop();
      // A push that is sent but not yet marked as sent would be sent again after the next start.
      await Promise.race([Promise.all(onTheirWay), sleep(STOP_PATIENCE_MS, null, { ref: false })]);
    },
  };
}
