/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
// It stores one page, which is the same for everybody and shows the table that the device noted.

import type { Me } from '$protocol/answers.ts';
import { version } from '$service-worker';

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Each build has its own cache, so that an upgrade brings its page along. */
const CACHE = `offline-${version}`;
const OFFLINE_PAGE = '/offline.html';
const PLAYERS_PAGE = /^\/t\/[^/]+$/;
/** A dead Wi-Fi refuses nothing: it lets a request hang. */
const PATIENCE_MS = 8_000;
/** A proxy answers with these statuses when Tablecall does not answer. */
const GATEWAY_STATUSES = [502, 503, 504];

interface Push {
  title: string;
  body: string;
  path: string;
  tag: string;
}

worker.addEventListener('install', (event) => {
  void worker.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE_PAGE)));
});

worker.addEventListener('activate', (event) => {
  const dropOthers = async (): Promise<void> => {
    for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  };
  event.waitUntil(dropOthers());
});

let ranOutOfPatience = false;

async function playersPage(request: Request): Promise<Response> {
  // The try after a timeout may take as long as it needs, or a slow server would never be shown.
  const mayTimeOut = !ranOutOfPatience;
  const timeout = new Promise<undefined>((done) => mayTimeOut && setTimeout(done, PATIENCE_MS));
  const response = await Promise.race([fetch(request), timeout]);
  ranOutOfPatience = !response;
  if (!response || GATEWAY_STATUSES.includes(response.status)) throw new Error('No answer.');
  return response;
}

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode !== 'navigate' || pathname.startsWith('/api/')) return;
  const page = PLAYERS_PAGE.test(pathname) ? playersPage(request) : fetch(request);
  event.respondWith(page.catch(async () => (await caches.match(OFFLINE_PAGE)) ?? Response.error()));
});

worker.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, body, path, tag } = event.data.json() as Push;
  const options = {
    body,
    tag,
    // Without `renotify`, the next Round would replace the last one's notification in silence.
    renotify: true,
    data: path,
    icon: '/icons/icon-192.png',
    badge: '/icons/badge-96.png',
  };
  event.waitUntil(worker.registration.showNotification(title, options));
});

const tell = (method: 'PUT' | 'DELETE', body: unknown): Promise<Response> =>
  fetch('/api/me/push-subscription', {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/**
 * If the server does not hear of the new subscription now, the next page that is opened tells it.
 */
async function resubscribe(old?: PushSubscription | null): Promise<void> {
  const { pushKey } = (await (await fetch('/api/me')).json()) as Me;
  if (old) await tell('DELETE', { endpoint: old.endpoint });
  // This returns the browser's replacement subscription, if it has made one already.
  const subscription = await worker.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: pushKey,
  });
  await tell('PUT', subscription.toJSON());
}

worker.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(resubscribe(event.oldSubscription)),
);

async function show(path: string): Promise<void> {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data as string));
});
