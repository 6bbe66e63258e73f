// These are the schemas of what a socket is sent. A field that has no Shape here is synced too.
import type { Desk } from './answers.ts';
import { packMatch, unpackMatch } from './packing.ts';
import type { EventPart, ListPart, PartName, RoundFacts, RoundPart } from './parts.ts';
import type { Settings } from './settings.ts';
import { flag, fraction, list, nullable, packed, record, text, whole } from './shapes.ts';
import type { RecordShape } from './shapes.ts';
import type { ParticipantView } from './view.ts';
import type { Overview, OwnStanding, OwnView, Place, PlayerView, StaffView } from './views.ts';

/** This is the room's own state, and all that a socket without a Subscription is sent of it. */
export const roomState = record<{ version: number }>({ version: whole });

const settings = record<Settings>({
  ...{ name: text, startsAt: nullable(text), timeZone: text, location: text, description: text },
  ...{ format: nullable(text), ruleset: text, tableSize: whole, system: text, teams: flag },
  ...{ bestOf: whole, swissRounds: nullable(whole), pairingOrder: text, firstRound: text },
  ...{ cutSize: whole, cutBestOf: whole, roundLengthMs: nullable(whole), limit: nullable(whole) },
  ...{ signUp: flag, visibility: text, mode: text, firstTable: whole },
  ...{ judgeCalls: flag, outlook: flag },
});

const person = record<ParticipantView>({
  ...{ id: text, name: text, account: flag, division: text, group: text },
  ...{ dropped: flag, disqualified: flag, absent: flag },
});

const place = packed<Place>(
  (had) => (typeof had === 'object' && had ? packMatch(had) : (had ?? '')),
  (had) => (had.includes(':') ? unpackMatch(had) : ((had || null) as Place)),
);

const SHAPES = {
  event: record<EventPart>({
    ...{ id: text, seed: text, owner: nullable(text), status: text, settings },
    rounds: list(record<RoundFacts>({ phase: whole, stage: text, status: text, bestOf: whole })),
    clock: nullable(record<{ endsAt?: number; heldMs?: number }>({ endsAt: whole, heldMs: whole })),
    announcement: nullable(record<{ text: string; at: number }>({ text, at: whole })),
  }),
  overview: record<Overview>({
    size: whole,
    hasGuests: flag,
    hasAccounts: flag,
    plannedRounds: whole,
  }),
  player: record<PlayerView>({
    id: text,
    places: list(place),
    people: list(person),
    pause: nullable(text),
    standing: nullable(
      record<OwnStanding>({
        ...{ rank: whole, among: whole, points: fraction },
        ...{ wins: whole, losses: whole, draws: whole },
      }),
    ),
    callPlace: whole,
  }),
  own: record<OwnView>({}),
  staff: record<StaffView>({ outstanding: whole }),
  desk: record<Desk>({
    ...{ nextPhase: nullable(whole), nextStage: nullable(text), obstacle: nullable(text) },
    ...{ turnout: whole, finishedEarly: flag, handoverTo: nullable(text), venuePath: text },
  }),
  list: record<ListPart>({ tag: text, packed: text, changes: list(person) }),
  entries: record({}),
};

const round = record<RoundPart>({ tag: text, packed: text, changes: list(text), count: whole });

const NAMES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];

export const shapeOf = (name: PartName): RecordShape => SHAPES[name as 'event'] ?? round;

/** On the socket a Part goes by a number. The Rounds come after all others. */
export const numberOf = (name: PartName): number =>
  name in SHAPES
    ? NAMES.indexOf(name as 'event')
    : NAMES.length + Number(name.slice('round'.length)) - 1;

export const partAt = (number: number): PartName =>
  NAMES[number] ?? `round${number - NAMES.length + 1}`;

/** This is the type of the message that holds a frame. A number is shorter than a name. */
export const FRAME = 0;

/**
 * A frame is the version, and then a section for each Part that has changed. A section is the
 * Part's number times four plus one of these, the length of its body, and the body.
 */
export const SECTION = { patch: 0, whole: 1, held: 2, dropped: 3 } as const;
