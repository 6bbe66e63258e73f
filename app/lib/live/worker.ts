import { handleMessages } from '$lib/browsers/catch-up.ts';
import { unwrap, type Parcel } from './parcel.ts';
import { reckonings, type Reckoning } from './reckonings.ts';

// As text, which the page reads faster than it clones thousands of rows.
handleMessages<[Reckoning, Parcel]>(({ data: [name, parcel], ports }) =>
  ports[0]!.postMessage(JSON.stringify(reckonings[name](unwrap(parcel)))),
);
