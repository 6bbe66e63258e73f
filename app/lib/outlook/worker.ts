import { cutOutlook, type OutlookQuery, type TournamentRecord } from '$engine';

self.onmessage = ({ data }: MessageEvent<[TournamentRecord, OutlookQuery]>) =>
  self.postMessage(cutOutlook(...data));
