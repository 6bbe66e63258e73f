import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request, type Agent } from 'node:https';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { generateRequestDetails } from 'web-push';
import { digest } from '../platform/digest.ts';
import { authorizations, type Vapid } from './vapid.ts';

const TIMEOUT_MS = 10_000;
/**
 * These statuses are retried, besides a service's own failures. Microsoft's service, which Edge
 * uses, says 406 where others say 429.
 */
const TRY_AGAIN = [406, 408, 429];

export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

interface Push {
  /**
   * The service worker gets the payload. A notification takes the place of an older one with its
   * tag.
   */
  payload: { title: string; body: string; path: string; tag: string };
  secondsToLive: number;
}

type Delivery = 'sent' | 'gone' | { rejectedWith: number } | { retryAfterSeconds: number };

export type PushSender = (subscription: Subscription, push: Push) => Promise<Delivery>;

/** The header holds either seconds or a date. */
function secondsUntil(retryAfter = ''): number {
  const isSeconds = /^\d+$/.test(retryAfter);
  const seconds = isSeconds ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Math.max(0, Math.ceil(seconds)) || 0;
}

function deliveryAfter({ statusCode = 500, headers }: IncomingMessage): Delivery {
  if (statusCode < 300) return 'sent';
  if (statusCode === 404 || statusCode === 410) return 'gone';
  if (statusCode < 500 && !TRY_AGAIN.includes(statusCode)) return { rejectedWith: statusCode };
  return { retryAfterSeconds: secondsUntil(headers['retry-after']) };
}

/** A user names the address, so the default agent connects to public ones only. */
export function webPushSender(
  vapid: Vapid,
  agent: Agent = new RequestFilteringHttpsAgent({ keepAlive: true }),
): PushSender {
  const authorizationFor = authorizations(vapid);
  return async ({ endpoint, ...keys }, { payload, secondsToLive }) => {
    const message = generateRequestDetails({ endpoint, keys }, JSON.stringify(payload), {
      headers: { Authorization: authorizationFor(new URL(endpoint).origin) },
      TTL: secondsToLive,
      urgency: 'high',
      // With a topic, the service drops an older push that still waits for a phone that is off.
      topic: digest(payload.tag).slice(0, 32),
    });
    const { method, headers, body } = message;
    try {
      // The library's own sending keeps an answer of any size, for as long as it trickles in.
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const sending = request(endpoint, { method, headers, agent, signal });
      // The deadline can also strike after the status, which is all that counts.
      sending.on('error', () => {}).end(body);
      const [answer] = (await once(sending, 'response')) as [IncomingMessage];
      return deliveryAfter(answer.resume());
    } catch {
      return { retryAfterSeconds: 0 };
    }
  };
}
