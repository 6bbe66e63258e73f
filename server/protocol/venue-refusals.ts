import { reason } from './reason.ts';

export const venueRefusals = {
  'venue-only': reason(403, "Only Organizers and the venue screen's own link may read this."),
  'logo-not-png': reason(422, 'A logo must be a whole PNG image.'),
  'logo-too-large': reason<{ kilobytes: number; pixels: number }>(
    413,
    (d) => `A logo has at most ${d.kilobytes} KB, and ${d.pixels} pixels a side.`,
  ),
};
