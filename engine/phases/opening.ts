// When a Phase opens, this file fixes who is in it, and in which Pools.
import { isCount } from '../check-phases.ts';
import { checkRecord, checkSeed, type CheckedRecord } from '../check-record.ts';
import { upTo } from '../columns.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import type { Opening } from '../play.ts';
import { randomFrom, shuffle } from '../random.ts';
import type { Phase, TournamentRecord } from '../record.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { publishedRank } from '../scoring/standings.ts';
import { systems } from '../systems/index.ts';
import { hasDivisions, numbersByDivision } from './divisions.ts';
import { awayIn, entering, idsOf, type EntryOptions } from './entry.ts';
import { intoGroups } from './groups.ts';
import { isCutAt, planOf } from './phases.ts';
import { usualStructure } from './structure.ts';

export interface OpeningOptions extends EntryOptions {
  /** A draft's Seats are drawn from this seed in place of the record's. */
  seed?: string;
  /** `podSizes` replaces the usual sizes of a draft's pods. */
  podSizes?: number[];
}

const FULL_POD = 8;
const SMALLEST_FLIGHT = 6;

/** Wizards' own software splits 12 to 24 drafters into pods of these sizes. */
// prettier-ignore
const POD_SIZES = [
  [6, 6], [7, 6], [8, 6], [8, 7], [8, 8], [8, 9], [8, 10], [10, 9], [10, 10], [10, 11], [8, 8, 6],
  [8, 8, 7], [8, 8, 8],
];

/** Returns the usual pods for this many drafters, with the irregular ones last. */
export function draftPodSizes(players: number): number[] {
  const full = Math.max(0, Math.ceil((players - 24) / FULL_POD));
  const rest = players - full * FULL_POD;
  return [...new Array<number>(full).fill(FULL_POD), ...(POD_SIZES[rest - 12] ?? [rest])];
}

function checkPodSizes(sizes: number[], players: number): number[] {
  const isSound = Array.isArray(sizes) && sizes.every((size) => isCount(size) && size > 0);
  if (isSound && sizes.reduce((sum, size) => sum + size, 0) === players) return sizes;
  throw new InvalidArgumentError(`"podSizes" must be counts that add up to ${players} drafters`);
}

/** Joins each small Division to the next, and the last to the one before it, as Pokémon does. */
export function intoFlights<Member>(divisions: Member[][]): Member[][] {
  const flights: Member[][] = [];
  for (const members of divisions) {
    const last = flights.at(-1);
    flights.push(last && last.length < SMALLEST_FLIGHT ? flights.pop()!.concat(members) : members);
  }
  const isLastSmall = flights.length > 1 && flights.at(-1)!.length < SMALLEST_FLIGHT;
  return isLastSmall ? [...flights.slice(0, -2), flights.slice(-2).flat()] : flights;
}

function poolsFor(
  { record }: CheckedRecord,
  { system, pools }: Phase,
  players: number[],
  { seed = record.seed, podSizes }: OpeningOptions,
): number[][] | undefined {
  const random = randomFrom(checkSeed(seed), `draft ${record.rounds.length}`);
  if (systems[system].bracket) {
    const divisions = numbersByDivision(record, players);
    if (pools === 'draft') return divisions.map((members) => shuffle([...members], random));
    return divisions.length > 1 ? divisions : undefined;
  }
  if (pools === undefined) return undefined;
  if (pools === 'flights') return intoFlights(numbersByDivision(record, players));
  if (pools !== 'draft') return intoGroups(players, pools.groups);
  // A first draft is drawn, and a later one fills its pods by rank.
  const order = record.rounds.length === 0 ? shuffle([...players], random) : players;
  const sizes = podSizes ? checkPodSizes(podSizes, order.length) : draftPodSizes(order.length);
  let next = 0;
  return sizes.map((size) => shuffle(order.slice(next, (next += size)), random));
}

/** A flight plays as many Rounds as are usual for its size, and the largest all that are planned. */
function flightRounds(
  { record, ruleset }: CheckedRecord,
  flights: number[][],
): Opening['poolRounds'] {
  const usual = flights.map(
    ({ length }) => usualStructure(ruleset, record.tableSize, length).rounds,
  );
  const most = Math.max(...usual);
  return usual.some((rounds) => rounds < most)
    ? usual.map((rounds) => (rounds < most ? rounds : null))
    : undefined;
}

/** Returns those who get a place in a Phase's Pools, best first, or by seed in a bracket. */
function toPool(
  checked: CheckedRecord,
  index: number,
  seeds: number[] | undefined,
  entrants: number[] | undefined,
  away: Set<number>,
): number[] {
  const { participants } = checked.record;
  const order =
    seeds ?? (index > 0 ? publishedRank(checked, addUp(checked)).order : upTo(participants.length));
  const isEntrant = entrants && !seeds ? new Set(entrants) : undefined;
  return order.filter(
    (p) => !participants[p]!.dropped && !away.has(p) && (isEntrant?.has(p) ?? true),
  );
}

export function openingIn(
  checked: CheckedRecord,
  plan: Phase[],
  index: number,
  options: OpeningOptions,
): Opening {
  const phase = plan[index];
  if (!phase) throw new InvalidArgumentError(`there is no Phase ${quote(index + 1)}`);
  const system = systems[phase.system];
  const entrants = entering(checked, plan, index, options.absent);
  const opening: Opening = { after: checked.record.rounds.length };
  if (entrants) opening.entrants = idsOf(checked, entrants);
  if (!phase.pools && !system.bracket) return opening;

  const seeds = system.bracket && entrants;
  const players = toPool(checked, index, seeds, entrants, awayIn(checked, options.absent));
  const pools = poolsFor(checked, phase, players, options);
  if (pools) opening.pools = pools.map((pool) => idsOf(checked, pool));
  const poolRounds =
    pools && phase.pools === 'flights' && !system.roundsFor && flightRounds(checked, pools);
  if (poolRounds) opening.poolRounds = poolRounds;
  return opening;
}

/** Returns the record with the Phase at `index` of `plan` open. */
export function withOpening(
  record: TournamentRecord,
  plan: Phase[],
  index: number,
  opening: Opening,
): TournamentRecord {
  const opened = { ...record, phases: plan.with(index, { ...plan[index]!, opening }) };
  if (isCutAt(plan, index)) opened.cut = { seeds: opening.entrants!, rounds: [] };
  return opened;
}

/** Returns how the Phase at `index` of the record's plan would open after the Rounds so far. */
export function openingOf(
  record: TournamentRecord,
  index: number,
  options: OpeningOptions = {},
): Opening {
  return openingIn(checkRecord(record, options), planOf(record), index, options);
}

/** Refuses a first Phase whose Pools were never made, because pairing it would quietly mix them. */
export function checkOpen(checked: CheckedRecord): void {
  const { record, phase } = checked;
  if (phase.index > 0 || phase.played.length > 0 || record.phases?.[0]!.opening) return;
  const mayHavePools = phase.pools ?? (phase.system.bracket && hasDivisions(record));
  if (!mayHavePools || !openingIn(checked, planOf(record), 0, {}).pools) return;
  throw new InvalidArgumentError('Phase 1 is played in Pools, which "openPhase" must make first');
}
