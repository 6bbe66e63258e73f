import { unwrap, type Parcel } from './parcel.ts';
import { reckonings, type Reckoning } from './reckonings.ts';

// As text, which the page reads faster than it clones thousands of rows.
self.onmessage = ({ data: [name, parcel], ports }: MessageEvent<[Reckoning, Parcel]>) =>
  ports[0]!.postMessage(JSON.stringify(reckonings[name](unwrap(parcel))));
