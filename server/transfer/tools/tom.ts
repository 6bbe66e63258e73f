// This module reads the .tdf files of Pokémon's Tournament Operations Manager, which calls a flight
// a pod.
import { LIMITS } from '../../protocol/limits.ts';
import { AGE_DIVISIONS, ageDivisionOf, seasonOf } from '../../tournament/view/ages.ts';
import { refuseValue } from '../format.ts';
import { shortened, type ToolEvent, type ToolPairing, type ToolPlayer } from './convert.ts';
import { all, attribute, first, has, textOf, type Element } from './xml.ts';

const FINALIZED = '5';
const ELIMINATION = '1';
const DISQUALIFIED = '2';
const DELETED = '9';
const MOST_FLIGHTS = 6;

/** Each category holds these age Divisions, which TOM numbers from the youngest. */
const CATEGORIES = new Map([
  ...AGE_DIVISIONS.map((name, key): [string, string[]] => [String(key), [name]]),
  ['8', AGE_DIVISIONS.slice(0, 2)],
  ['9', AGE_DIVISIONS.slice(1)],
]);

interface Flight {
  label: string;
  divisions: string[];
  keys: Set<string>;
  pairings: ToolPairing[];
}

const keyOf = (player: Element): string => attribute(player, 'userid');

/** These are the outcome codes for one player alone, who may have been left by an opponent. */
const UNOPPOSED = new Map<string, 'bye' | 'loss'>([
  ...['1', '4', '5'].map((code) => [code, 'bye'] as const),
  ...['6', '8', '10'].map((code) => [code, 'loss'] as const),
]);
/**
 * For one player, 4 is an awarded Bye. Two cannot share a Bye, and other readers take it for a
 * double loss.
 */
const DOUBLE_LOSS = ['4', '6', '10'];

function outcomeOf(code: string, keys: string[], round: number): ToolPairing['outcome'] {
  if (keys.length === 1 && UNOPPOSED.has(code)) return UNOPPOSED.get(code);
  if (code === '0') return undefined;
  if (code === '1') return { wins: [1, 0] };
  if (code === '2') return { wins: [0, 1] };
  if (code === '3') return { wins: [0, 0] };
  if (DOUBLE_LOSS.includes(code)) return { wins: [0, 0], forfeits: keys };
  return refuseValue(`round ${round}`, `"${code}" is not a known outcome`);
}

const pairingsOf = (pod: Element): ToolPairing[] =>
  all(pod, 'rounds', 'round').flatMap((element) => {
    const round = Number(attribute(element, 'number'));
    const inCut = attribute(element, 'type') === ELIMINATION;
    return all(element, 'matches', 'match').flatMap((match) => {
      const code = attribute(match, 'outcome');
      if (code === DELETED) return [];
      const seats = ['player', 'player1', 'player2'].flatMap((tag) => all(match, tag));
      const keys = seats.map(keyOf).filter(Boolean);
      const table = Number(textOf(match, 'tablenumber'));
      return { round, inCut, table, keys, outcome: outcomeOf(code, keys, round) };
    });
  });

const playerOf = (player: Element): ToolPlayer => ({
  key: keyOf(player),
  name: `${textOf(player, 'firstname')} ${textOf(player, 'lastname')}`,
  dropped: has(player, 'dropped') && textOf(player, 'dropped', 'status') !== '0',
  disqualified: textOf(player, 'dropped', 'status') === DISQUALIFIED,
});

function flightOf(pod: Element): Flight {
  const pairings = pairingsOf(pod);
  const roster = all(pod, 'subgroups', 'subgroup', 'players', 'player').map(keyOf);
  const keys = new Set([...roster, ...pairings.flatMap((pairing) => pairing.keys)]);
  const divisions = CATEGORIES.get(attribute(pod, 'category'));
  const label = divisions?.join(' and ') ?? 'All divisions';
  return { label, divisions: divisions ?? AGE_DIVISIONS, keys, pairings };
}

/** Dates are written as MM/DD/YYYY. */
const partsOf = (date: string): number[] => date.split('/').map((part) => parseInt(part));

/**
 * The final standings name each player's Division. Until then it follows from the year of birth,
 * within what the player's flight holds. Without a year it is the oldest of those.
 */
function playersOf(root: Element, flights: Flight[]): ToolPlayer[] {
  const published = new Map(
    all(root, 'standings', 'pod').flatMap((pod) => {
      const division = AGE_DIVISIONS[parseInt(attribute(pod, 'category'))];
      return all(pod, 'player').map((player) => [attribute(player, 'id'), division] as const);
    }),
  );
  const [month, , year] = partsOf(textOf(root, 'data', 'startdate'));
  return all(root, 'players', 'player').map((element) => {
    const player = playerOf(element);
    const possible = flights.find(({ keys }) => keys.has(player.key))?.divisions ?? AGE_DIVISIONS;
    const [, , born] = partsOf(textOf(element, 'birthdate'));
    const byAge = born && month && year && ageDivisionOf(born, seasonOf(year, month));
    const fitting = possible.find((name) => name === byAge) ?? possible.at(-1);
    return { ...player, division: published.get(player.key) ?? fitting };
  });
}

function plannedCut(root: Element, division = ''): number {
  const key = String(AGE_DIVISIONS.indexOf(division));
  const option = all(root, 'finalsoptions', 'categorycut').find(
    (one) => attribute(one, 'key') === key,
  );
  const size = Number(option && textOf(option, 'cut'));
  return Number.isInteger(size) && size >= 2 && size <= LIMITS.cutSize ? size : 0;
}

const lastRound = (pairings: ToolPairing[], inCut: boolean): number =>
  pairings.reduce((last, one) => (one.inCut === inCut ? Math.max(last, one.round) : last), 0);

/** Tells whether two Divisions meet in a cut, which shows that the event was not ranked by them. */
const mixesDivisions = ({ pairings }: Flight, divisionOf: Map<string, unknown>): boolean =>
  pairings.some(
    ({ inCut, keys }) => inCut && new Set(keys.map((key) => divisionOf.get(key))).size > 1,
  );

/**
 * Here all flights share each Round, while TOM lets one run ahead. Flights that are still being
 * played can only be joined if they have come equally far.
 */
function areInStep(flights: Flight[], finished: boolean): boolean {
  const progress = flights.map(({ pairings }) => {
    const swiss = lastRound(pairings, false);
    return finished ? swiss > 0 : `${swiss} ${lastRound(pairings, true)}`;
  });
  return new Set(progress).size === 1;
}

/** Moves each Division's cut so that it starts in the Round after everybody's Swiss. */
function sideBySide(pairings: ToolPairing[], divisionOf: Map<string, unknown>): ToolPairing[] {
  const swiss = lastRound(pairings, false);
  const starts = new Map<unknown, number>();
  for (const { round, keys } of pairings.filter(({ inCut }) => inCut)) {
    const division = divisionOf.get(keys[0]!);
    starts.set(division, Math.min(round, starts.get(division) ?? round));
  }
  return pairings.map((one) =>
    one.inCut
      ? { ...one, round: swiss + 1 + one.round - starts.get(divisionOf.get(one.keys[0]!))! }
      : one,
  );
}

export function readTom(root: Element): ToolEvent[] {
  const data = first(root, 'data');
  const pods = all(root, 'pods', 'pod');
  if (pods.length > MOST_FLIGHTS) refuseValue('pods', `must be at most ${MOST_FLIGHTS} flights`);
  const flights = pods.map(flightOf).filter(({ keys }) => keys.size > 0);
  const everybody = playersOf(root, flights);
  const divisionOf = new Map(everybody.map(({ key, division }) => [key, division]));
  const finished = attribute(root, 'stage') === FINALIZED;
  const isIn = (some: Flight[], { key }: ToolPlayer): boolean =>
    some.some(({ keys }) => keys.has(key));

  // Before the first pairing, somebody in no flight has yet to be placed. After it, they never came.
  const hasStarted = flights.some(({ pairings }) => pairings.length > 0);
  const isDivided = !flights.some((flight) => mixesDivisions(flight, divisionOf));
  const isOne = flights.length < 2 || (isDivided && areInStep(flights, finished));
  return (isOne ? [flights] : flights.map((flight) => [flight])).map((own, i) => {
    const suffix = isOne ? '' : ` (${own[0]!.label})`;
    const pairings = own.flatMap((flight) => flight.pairings);
    const players = everybody.filter((player) => !hasStarted || isIn(own, player));
    const present = new Set(players.map(({ division }) => division));
    const cuts = [...present].map((division) => plannedCut(root, division));
    const hasFlights = hasStarted ? own.length > 1 : present.size > 1;
    return {
      settings: {
        name: shortened(textOf(data, 'name'), LIMITS.nameLength - suffix.length) + suffix,
        ruleset: 'pokemon',
        location: textOf(data, 'city'),
        roundLengthMs: Number(textOf(data, 'roundtime')) * 60_000 || null,
        cutSize: Math.max(0, ...cuts),
        divisions: isDivided ? AGE_DIVISIONS : [],
      },
      players: isDivided ? players : players.map((one) => ({ ...one, division: undefined })),
      absent: hasStarted && i === 0 ? everybody.filter((player) => !isIn(flights, player)) : [],
      pairings: sideBySide(pairings, isDivided ? divisionOf : new Map()),
      finished,
      flights: hasFlights ? own.map(({ keys }) => [...keys]) : undefined,
      byAttendance: isDivided && new Set(cuts).size > 1,
    };
  });
}
