import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request, type Agent } from 'node:https';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { generateRequestDetails } from 'web-push';
import { digest } from '../digest.ts';
import type { Vapid } from './vapid.ts';

const TIMEOUT_MS = 10_000;

export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

interface Push {
  /** What the service worker gets. A notification takes the place of an older one with its tag. */
  payload: { title: string; body: string; path: string; tag: string };
  secondsToLive: number;
}

type Delivery = 'sent' | 'gone' | 'rejected' | { retryAfterSeconds: number };

export type PushSender = (subscription: Subscription, push: Push) => Promise<Delivery>;

function deliveryAfter({ statusCode = 500, headers }: IncomingMessage): Delivery {
  if (statusCode < 300) return 'sent';
  if (statusCode === 404 || statusCode === 410) return 'gone';
  if (statusCode !== 429 && statusCode < 500) return 'rejected';
  return { retryAfterSeconds: Number(headers['retry-after']) || 0 };
}

/** A user names the address, so the default agent connects to public ones only. */
export const webPushSender =
  (vapid: Vapid, agent: Agent = new RequestFilteringHttpsAgent({ keepAlive: true })): PushSender =>
  async ({ endpoint, ...keys }, { payload, secondsToLive }) => {
    const message = generateRequestDetails({ endpoint, keys }, JSON.stringify(payload), {
      vapidDetails: vapid,
      TTL: secondsToLive,
      urgency: 'high',
      // The service then drops an older one that still waits for a phone that is off.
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
