import { schema, type SchemaType } from '@colyseus/schema';

export const RoundState = schema(
  {
    /** All but the Matches, as JSON. */
    facts: { type: 'string', default: '' },
    /** The Matches as of the Round's start or end, or of the latest change in their number. */
    packed: { type: 'string', default: '' },
    /** What has changed since, by the Match's index: a Result costs a few bytes. */
    changes: { map: 'string' },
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
