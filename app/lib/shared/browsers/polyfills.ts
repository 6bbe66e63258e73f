import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';
import 'core-js/modules/web.structured-clone.js';

// These four features are not part of the language itself, and core-js has none of them.
AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

AbortSignal.prototype.throwIfAborted ??= function (this: AbortSignal): void {
  if (this.aborted) throw new DOMException('The operation was aborted.', 'AbortError');
};

// The settings then offer only the usual currencies and the event's own time zone.
Intl.supportedValuesOf ??= () => [];

globalThis.reportError ??= console.error;
