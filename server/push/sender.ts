import type { Agent } from 'node:https';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { sendNotification, WebPushError } from 'web-push';
import { digest } from '../digest.ts';
import type { Vapid } from './vapid.ts';

const TIMEOUT_MS = 10_000;

export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface Push {
  /** What the service worker gets. A notification takes the place of an older one with its tag. */
  payload: { title: string; body: string; path: string; tag: string };
  secondsToLive: number;
}

export type Delivery = 'sent' | 'gone' | 'rejected' | { retryAfterSeconds: number };

export type PushSender = (subscription: Subscription, push: Push) => Promise<Delivery>;

function deliveryAfter(error: unknown): Delivery {
  if (!(error instanceof WebPushError)) return { retryAfterSeconds: 0 };
  const { statusCode, headers } = error;
  if (statusCode === 404 || statusCode === 410) return 'gone';
  if (statusCode !== 429 && statusCode < 500) return 'rejected';
  return { retryAfterSeconds: Number(headers['retry-after']) || 0 };
}

/** A user names the address, so the default agent connects to public ones only. */
export const webPushSender =
  (vapid: Vapid, agent: Agent = new RequestFilteringHttpsAgent({ keepAlive: true })): PushSender =>
  ({ endpoint, p256dh, auth }, { payload, secondsToLive }) =>
    sendNotification({ endpoint, keys: { p256dh, auth } }, JSON.stringify(payload), {
      vapidDetails: vapid,
      agent,
      timeout: TIMEOUT_MS,
      TTL: secondsToLive,
      urgency: 'high',
      // The service then drops an older one that still waits for a phone that is off.
      topic: digest(payload.tag).slice(0, 32),
    }).then(() => 'sent' as const, deliveryAfter);
