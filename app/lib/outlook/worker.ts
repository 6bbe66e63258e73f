import { cutOutlook, type OutlookQuery } from '$engine';
import { handleMessages } from '$lib/browsers/catch-up.ts';
import { unwrap, type Parcel } from '$lib/live/parcel.ts';

handleMessages<[Parcel, OutlookQuery]>(({ data: [parcel, query] }) =>
  self.postMessage(cutOutlook(unwrap(parcel), query)),
);
