/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
// It stores one page, which is the same for everybody. An old table number is worse than none.

const worker = self as unknown as ServiceWorkerGlobalScope;

const CACHE = 'offline';
const OFFLINE_PAGE = '/offline.html';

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

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode !== 'navigate' || new URL(request.url).pathname.startsWith('/api/')) return;
  event.respondWith(
    fetch(request).catch(async () => (await caches.match(OFFLINE_PAGE)) ?? Response.error()),
  );
});

worker.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, body, path, tag } = event.data.json() as Push;
  const options = {
    body,
    tag,
    // Without it, the next Round would replace the last one's notification in silence.
    renotify: true,
    data: path,
    icon: '/icons/icon-192.png',
    badge: '/icons/badge-96.png',
  };
  event.waitUntil(worker.registration.showNotification(title, options));
});

async function show(path: string): Promise<void> {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data as string));
});
