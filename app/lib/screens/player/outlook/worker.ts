import { cutOutlook, type OutlookQuery } from '$engine';
import { handleMessages } from '$lib/shared/browsers/catch-up.ts';
import { fromMessage, type RecordMessage } from '$lib/live/worker-message.ts';

handleMessages<[RecordMessage, OutlookQuery]>(({ data: [message, query] }) =>
  self.postMessage(cutOutlook(fromMessage(message), query)),
);
