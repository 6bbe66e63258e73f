import type { TournamentRecord } from '$engine';
import { wrap } from './parcel.ts';
import type { Reckoning, ValueOf } from './reckonings.ts';

let worker: Worker | undefined;

/** Works it out in a Web Worker. Never answers if that fails, and then starts another next time. */
export function reckonAside<Name extends Reckoning>(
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
  worker.postMessage([name, wrap(record)], [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<string>) => {
      port1.close();
      resolve(JSON.parse(data));
    };
  });
}
