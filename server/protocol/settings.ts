import { z } from 'zod';
import { gameIds, rulesetIds, systemIds } from '../../engine/index.ts';
import { line, name, roundNumber, tableNumber, text } from './fields.ts';
import { LIMITS } from './limits.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const currencies = new Set(Intl.supportedValuesOf('currency'));
const bestOf = z.literal([1, 3, 5]);

const time = z.iso.datetime({ offset: true }).regex(/^(19|2\d)/, 'is not in a likely year');
const roundLengthMs = z.int().min(1_000).max(LIMITS.roundLengthMs);

const entry = z.union([
  z.strictObject({
    top: z.int().min(2).max(LIMITS.participants),
    ties: z.boolean().optional().describe('Also takes all who are level with the last place.'),
    byAttendance: z.boolean().optional().describe('A small Division gets a smaller cut, or none.'),
  }),
  z.strictObject({ points: z.int().min(0).max(LIMITS.score) }),
]);

const phaseSchema = z.strictObject({
  system: z.enum(systemIds),
  rounds: roundNumber.optional().describe('For Swiss; by turnout where absent.'),
  entry: entry.optional().describe('Where absent, all enter who are still in.'),
  pools: z
    .union([
      z.enum(['draft', 'flights']),
      z.strictObject({
        groups: z
          .int()
          .min(1)
          .max(LIMITS.participants / 2),
      }),
    ])
    .optional(),
  acrossPools: z.boolean().optional().describe('Lets a casual draft pair across its pods.'),
  thirdPlace: z.boolean().optional(),
  name: name.optional(),
  format: name.optional(),
  bestOf: bestOf.optional(),
  roundLengthMs: roundLengthMs.nullable().optional(),
});

export const settingsSchema = z.strictObject({
  name,
  startsAt: time.nullable(),
  timeZone: line(64).refine(isTimeZone, 'is not an IANA time zone'),
  location: line(LIMITS.locationLength),
  description: text(LIMITS.descriptionLength),
  game: z
    .enum(gameIds)
    .describe('Says how decks are read and checked. By default it follows `ruleset` and `format`.'),
  format: name.nullable().describe('The format that decks are built for, such as "modern".'),
  listsRequired: z.boolean().describe('Whether players are asked for a list. It blocks nothing.'),
  listsDueAt: time.nullable().describe('After it, only an Organizer can change a list.'),
  openLists: z
    .enum(['none', 'opponents', 'cut'])
    .describe('Which players read the lists of those who agree.'),
  ruleset: z.enum(rulesetIds),
  tableSize: z.int().min(2).max(LIMITS.seats),
  system: z.enum(systemIds),
  teams: z.boolean().describe('Whether a Participant is a team with members.'),
  bestOf,
  swissRounds: roundNumber
    .nullable()
    .describe('While null, the suggested number is fixed when Round 1 starts.'),
  pairingOrder: z.enum(['random', 'rank', 'tiebreakers']),
  firstRound: z.enum(['random', 'seeded']),
  cutSize: z.int().min(0).max(LIMITS.cutSize).describe('The places in the Top cut; 0 for none.'),
  cutBestOf: bestOf,
  phases: z
    .array(phaseSchema)
    .min(1)
    .max(LIMITS.phases)
    .nullable()
    .describe('While null, `system`, `swissRounds` and `cutSize` give one Phase and a Top cut.'),
  divisions: z.array(name).max(LIMITS.divisions).describe('Each is ranked and cut by itself.'),
  shortNames: z.boolean().describe('Shows "Ada N." for Ada Novak. Only Staff get the full name.'),
  roundLengthMs: roundLengthMs.nullable(),
  limit: z.int().min(2).max(LIMITS.participants).nullable(),
  fee: z
    .strictObject({
      amount: z.int().min(1).max(1e9).describe('In minor units, such as cents.'),
      currency: z.string().refine((code) => currencies.has(code), 'is not an ISO 4217 currency'),
    })
    .nullable(),
  signUp: z.boolean().describe('Whether players may join by themselves before Round 1.'),
  waitingList: z.boolean().describe('Whether those past the limit wait for a place.'),
  checkIn: z.boolean().describe('Whether only those who have checked in are paired.'),
  visibility: z.enum(['public', 'unlisted', 'private']),
  mode: z.enum(['live', 'afterwards']),
  firstTable: z.int().min(1).max(LIMITS.firstTable),
  lastTable: tableNumber.nullable().describe('No Round starts that needs a table past it.'),
  skippedTables: z.array(tableNumber).max(LIMITS.skippedTables).describe('Given to no Match.'),
  judgeCalls: z.boolean().describe('Whether phones can call a Judge. The first Judge turns it on.'),
  judging: z
    .boolean()
    .describe("Whether screens show the Judges' tools. The first Judge turns it on."),
  outlook: z.boolean().describe('Whether players see their chance of the Top cut.'),
});

export const newTournamentSchema = settingsSchema
  .partial()
  .required({ name: true, ruleset: true, tableSize: true });

export type Settings = z.infer<typeof settingsSchema>;
export type PhaseSettings = z.infer<typeof phaseSchema>;
export type NewTournament = z.infer<typeof newTournamentSchema>;
