import { reason } from './reason.ts';
import type { TableRange } from './walls.ts';

export const venueRefusals = {
  'venue-only': reason(403, "Only Organizers and the venue screen's own link may read this."),
  'wall-is-full': reason<{ limit: number }>(409, (d) => `A Wall has at most ${d.limit} events.`),
  'table-range': reason(422, 'The last table cannot come before the first.'),
  'out-of-tables': reason<{ table: number } & TableRange>(
    409,
    (d) => `Table ${d.table} is outside tables ${d.firstTable} to ${d.lastTable}. Raise lastTable.`,
  ),
  'logo-not-png': reason(422, 'A logo must be a whole PNG image.'),
  'logo-too-large': reason<{ kilobytes: number; pixels: number }>(
    413,
    (d) => `A logo has at most ${d.kilobytes} KB, and ${d.pixels} pixels a side.`,
  ),
};
