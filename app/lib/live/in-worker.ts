import type { TournamentRecord } from '$engine';
import { toMessage } from './worker-message.ts';
import type { Derivation, ValueOf } from './derivations.ts';

let worker: Worker | undefined;

/**
 * Runs a derivation in a Web Worker. It never answers if the worker fails, and then starts another
 * next time.
 */
export function inWorker<Name extends Derivation>(
  name: Name,
  record: TournamentRecord,
): Promise<ValueOf<Name>> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = (event) => {
    event.preventDefault();
    worker?.terminate();
    worker = undefined;
  };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([name, toMessage(record)], [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<string>) => {
      port1.close();
      resolve(JSON.parse(data));
    };
  });
}
