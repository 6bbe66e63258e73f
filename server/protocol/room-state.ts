import { schema, type SchemaType } from '@colyseus/schema';

export const RoundState = schema(
  {
    /** The whole Round as of its latest start, end or re-pairing. */
    packed: { type: 'string', default: '' },
    /** The reports that have changed since, by the Match's index: a Result costs a few bytes. */
    reports: { map: 'string' },
  },
  'RoundState',
);
export type RoundState = SchemaType<typeof RoundState>;

/** A `TournamentView` as the socket syncs it. `ViewReader` turns it back. */
export const RoomState = schema(
  {
    version: { type: 'number', default: 0 },
    /** The view's other fields, such as the settings and the clock, each as JSON. */
    facts: { map: 'string' },
    /** As JSON, by id. */
    participants: { map: 'string' },
    rounds: [RoundState],
  },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;
