// One Tablecall writes a file of this format and another reads it. Within a version, fields are
// only added, and a reader passes over those it does not know. docs/import-export.md describes it.
import { z } from 'zod';
import { systemIds } from '../../engine/index.ts';
import { line, name, roundNumber, tableNumber, text } from '../protocol/fields.ts';
import { PENALTY_KINDS } from '../protocol/judging.ts';
import { MOST_DECK_CHECKS } from '../protocol/deck-checks.ts';
import { LIMITS } from '../protocol/limits.ts';
import { refuse } from '../protocol/refusals.ts';
import { newTournamentSchema } from '../protocol/settings.ts';
import { TIMER_PURPOSES } from '../protocol/view.ts';

export const FORMAT = 'tablecall-tournament';
/** A Tournament with neither a list of Phases nor Divisions is still written as version 1. */
export const VERSION = 2;

export const PROBLEM_LENGTH = 200;

const checked = new WeakSet<object>();

/** Stops at the first fault, where `z.array` would collect millions from a hostile file. */
const list = <Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> =>
  z
    .custom<unknown[]>(
      (value) => Array.isArray(value) && value.length <= most,
      `must be a list of at most ${most}`,
    )
    .transform((values, context) => {
      // A list that grows by `push` takes room for 17, and most of these have two.
      const items = values.slice();
      for (const [index, input] of values.entries()) {
        if (checked.has(input as object)) continue;
        const { success, data, error } = item.safeParse(input);
        if (!success) {
          const { message, path } = error.issues[0]!;
          context.issues.push({ code: 'custom', input, message, path: [index, ...path] });
          return z.NEVER;
        }
        items[index] = data;
      }
      return items as Item[];
    });

// An id is one digit shorter than commands take, so that those who join later get an id too.
const id = z.string().regex(/^[1-9]\d{0,7}$/, 'is not a Participant id');
const ids = list(id, LIMITS.participants);
const seats = list(id, LIMITS.seats);
const games = z.int().min(0).max(99);
const time = z.iso.datetime({ offset: true });
const purpose = z.enum(TIMER_PURPOSES).optional();
const ms = z.int().min(-1e13).max(1e13);
/** As a string, one curly apostrophe would double a list's size. */
const packedText = z.string().transform((text) => Buffer.from(text));

const deck = z.object({ list: packedText, shared: z.boolean() });

const participant = z.object({
  id,
  name,
  dropped: z.boolean().optional(),
  disqualified: z.boolean().optional(),
  division: name.optional(),
  birthYear: z.int().min(LIMITS.earliestBirthYear).optional(),
  group: name.optional(),
  members: list(name, LIMITS.teamMembers).optional(),
  paid: z.boolean().optional(),
  checkedIn: z.boolean().optional(),
  fixedTable: tableNumber.optional(),
  meetingTable: tableNumber.optional(),
  playerId: line(LIMITS.playerIdLength).min(1).optional(),
  noShowIn: roundNumber.optional(),
  sitsOut: list(z.int().min(1), LIMITS.rounds + 1).optional(),
  assigned: list(
    z.object({ round: roundNumber, outcome: z.enum(['bye', 'loss']) }),
    LIMITS.rounds,
  ).optional(),
  listOpenTo: z.enum(['opponents', 'cut']).optional(),
  deck: deck.optional(),
  laterDecks: list(
    deck.extend({
      phase: z
        .int()
        .min(1)
        .max(LIMITS.phases - 1),
    }),
    LIMITS.phases,
  ).optional(),
});

const result = z.object({
  wins: list(games, LIMITS.seats),
  draws: games.optional(),
  forfeits: seats.optional(),
  scores: list(z.int().min(0).max(LIMITS.score), LIMITS.seats).optional(),
});

const slot = z.int().min(0);

const match = z.object({
  table: tableNumber,
  seats,
  slot: slot.optional(),
  vacancies: list(z.object({ participant: id, seat: z.int().min(0) }), LIMITS.seats).optional(),
  result: result.optional(),
  /** The report is absent if the Result is an Organizer's word. */
  report: z
    .object({ state: z.enum(['reported', 'confirmed', 'disputed', 'dropped']), by: id })
    .optional(),
  /** The feature Match has the Games that each Seat had won so far. */
  featured: list(games, LIMITS.seats).optional(),
  dispute: z.object({ by: id, result: result.optional() }).optional(),
});

const opening = z.object({
  after: z.int().min(0).max(LIMITS.rounds),
  entrants: ids.optional(),
  pools: list(ids, LIMITS.participants / 2).optional(),
  poolRounds: list(roundNumber.nullable(), LIMITS.divisions + 1).optional(),
  isPosted: z.boolean().optional(),
});

const round = z.object({
  stage: z.enum(['main', 'cut']),
  /** The Phase counts from 0. Without it, `main` is the first Phase and `cut` the second. */
  phase: z.int().min(0).max(LIMITS.phases).optional(),
  running: z.boolean().optional(),
  bestOf: z.literal([1, 3, 5]),
  matches: list(match, LIMITS.participants / 2),
  byes: ids,
  losses: ids.optional(),
});

const takenBack = round.extend({
  opening: opening.optional(),
  system: z.enum(systemIds).optional(),
});

const count = z.int().min(1).max(1e8);
const recorded = { id: count, participant: id, at: time, by: line(LIMITS.usernameLength) };

const penalty = z.object({
  ...recorded,
  infraction: name,
  penalty: z.enum(PENALTY_KINDS),
  note: text(LIMITS.noteLength).optional(),
  round: z.int().min(0).max(LIMITS.rounds),
  table: tableNumber.optional(),
  fromRound: z
    .int()
    .min(1)
    .max(LIMITS.rounds + 1)
    .optional(),
  game: z.int().min(0).max(1e9).optional(),
  caused: z.object({ drop: z.boolean().optional(), lossIn: roundNumber.optional() }).optional(),
});

const note = z.object({ ...recorded, text: text(LIMITS.noteLength).min(1) });

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal([1, VERSION]),
  status: z.enum(['open', 'finished', 'cancelled']),
  seed: z.string().regex(/^[\x20-\x7e]{1,200}$/, 'must be 1 to 200 ASCII characters'),
  settings: z.object({
    ...newTournamentSchema.omit({ visibility: true, signUp: true }).shape,
    skippedTables: list(tableNumber, LIMITS.skippedTables).optional(),
  }),
  participants: list(participant, LIMITS.participants),
  penalties: list(penalty, LIMITS.penalties).optional(),
  notes: list(note, LIMITS.notes).optional(),
  /** The first in the queue comes first. */
  waiting: list(z.object({ name, division: name.optional() }), LIMITS.participants).optional(),
  rounds: list(round, LIMITS.rounds),
  cutSeeds: ids.optional(),
  /** The openings take the place of `cutSeeds`. */
  openings: list(opening, LIMITS.phases).optional(),
  preview: z
    .object({
      tables: list(seats, LIMITS.participants / 2),
      byes: ids,
      slots: list(slot, LIMITS.participants / 2).optional(),
      opening: opening.optional(),
      keepsTables: z.boolean().optional(),
    })
    .optional(),
  takenBack: list(takenBack, LIMITS.rounds).optional(),
  clock: z
    .union([z.object({ endsAt: time, purpose }), z.object({ heldMs: ms, purpose })])
    .optional(),
  deckChecks: list(z.object({ round: roundNumber, seats }), MOST_DECK_CHECKS).optional(),
  extensions: list(
    z.object({ table: tableNumber, ms: ms.min(1) }),
    LIMITS.participants / 2,
  ).optional(),
  announcement: z.object({ text: text(LIMITS.announcementLength), at: time }).optional(),
});

export type TournamentFile = z.output<typeof fileSchema>;
export type FileParticipant = z.output<typeof participant>;
export type FileRound = z.output<typeof round>;
export type FileMatch = z.output<typeof match>;

export const refuseValue = (field: string, problem: string): never =>
  refuse('import-bad-value', { field, problem: problem.slice(0, PROBLEM_LENGTH) });

const ITEMS: Record<string, z.ZodType<object>> = {
  participants: participant,
  rounds: round,
  takenBack,
};

/** These fields hold all but a little of a large file. */
export const LONG_LISTS = Object.keys(ITEMS);

/**
 * Checks an item of a long list early, so that `parseFile` takes it as it is. A faulty item is left
 * for `parseFile` to name.
 */
export function checkedAhead(field: string, input: unknown): unknown {
  const data = ITEMS[field]?.safeParse(input).data;
  if (data) checked.add(data);
  return data ?? input;
}

/** Checks each value by itself. Whether they fit together is for `check.ts`. */
export function parseFile(input: unknown): TournamentFile {
  const { success, data, error } = fileSchema.safeParse(input);
  if (success) return data;
  const { path, message } = error.issues[0]!;
  return refuseValue(z.core.toDotPath(path), message);
}
