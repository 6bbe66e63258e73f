import { schema, type SchemaType } from '@colyseus/schema';

export const RoundState = schema(
  {
    /** `facts` holds all of the Round but its Matches, as JSON. */
    facts: { type: 'string', default: '' },
    /**
     * `packed` holds the Matches as of the Round's start or end, or of the latest change in their
     * number.
     */
    packed: { type: 'string', default: '' },
    /**
     * `changes` holds what has changed since `packed`, by the Match's index, so a Result costs a
     * few bytes.
     */
    changes: { map: 'string' },
  },
  'RoundState',
);
export type RoundState = SchemaType<typeof RoundState>;

/** The socket syncs a `TournamentView` in this form. `ViewReader` turns it back. */
export const RoomState = schema(
  {
    version: { type: 'number', default: 0 },
    /** `facts` holds the view's other fields, such as the settings and the clock, each as JSON. */
    facts: { map: 'string' },
    /** Each Participant is stored as JSON under their id. */
    participants: { map: 'string' },
    rounds: [RoundState],
  },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;
