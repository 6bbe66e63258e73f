import { cutOutlook, type OutlookQuery } from '$engine';
import { unwrap, type Parcel } from '$lib/live/parcel.ts';

self.onmessage = ({ data: [parcel, query] }: MessageEvent<[Parcel, OutlookQuery]>) =>
  self.postMessage(cutOutlook(unwrap(parcel), query));
