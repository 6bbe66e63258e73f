import { POLYFILLED } from './oldest.ts';

const exists = (path: string): boolean =>
  Boolean(path.split('.').reduce<object>((owner, key) => Reflect.get(owner, key), globalThis));

/** Only a browser that lacks something downloads the polyfills. */
export async function loadPolyfills(): Promise<void> {
  if (!POLYFILLED.every(exists)) await import('./polyfills.ts');
}

/** Makes this worker handle its messages, in their order, once it has the polyfills it needs. */
export function handleMessages<Data>(handler: (event: MessageEvent<Data>) => void): void {
  const loading = loadPolyfills();
  // The handler runs in a timer, because the page hears of a failure there but would not in a
  // promise.
  self.onmessage = (event) => loading.finally(() => setTimeout(handler, 0, event));
}
