// This module reads the .tdf files of Pokémon's Tournament Operations Manager, which calls a flight
// a pod.
import { cutSizes } from '../../../engine/index.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { refuseValue } from '../format.ts';
import { shortened, type ToolEvent, type ToolPairing, type ToolPlayer } from './convert.ts';
import { all, attribute, first, has, textOf, type Element } from './xml.ts';

const FINALIZED = '5';
const ELIMINATION = '1';
const DISQUALIFIED = '2';
const DELETED = '9';
const MOST_FLIGHTS = 6;

/** Each category gives a flight's name and the age divisions in it. */
const FLIGHTS = new Map([
  ['0', { label: 'Juniors', divisions: ['0'] }],
  ['1', { label: 'Seniors', divisions: ['1'] }],
  ['2', { label: 'Masters', divisions: ['2'] }],
  ['8', { label: 'Juniors and Seniors', divisions: ['0', '1'] }],
  ['9', { label: 'Seniors and Masters', divisions: ['1', '2'] }],
  ['10', { label: 'All divisions', divisions: ['0', '1', '2'] }],
]);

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

function plannedCut(root: Element, divisions: string[]): number {
  const cuts = all(root, 'finalsoptions', 'categorycut')
    .filter((cut) => divisions.includes(attribute(cut, 'key')))
    .map((cut) => Number(textOf(cut, 'cut')));
  return cutSizes(2).findLast((size) => cuts.includes(size)) ?? 0;
}

export function readTom(root: Element): ToolEvent[] {
  const data = first(root, 'data');
  const players = all(root, 'players', 'player').map(playerOf);
  const pods = all(root, 'pods', 'pod');
  if (pods.length > MOST_FLIGHTS) refuseValue('pods', `must be at most ${MOST_FLIGHTS} flights`);

  const flights = (pods.length > 0 ? pods : [{}]).map((pod) => {
    const pairings = pairingsOf(pod);
    const roster = all(pod, 'subgroups', 'subgroup', 'players', 'player').map(keyOf);
    const keys = new Set([...roster, ...pairings.flatMap((pairing) => pairing.keys)]);
    return { ...FLIGHTS.get(attribute(pod, 'category')), pairings, keys };
  });
  const unplaced = players.filter(({ key }) => !flights.some(({ keys }) => keys.has(key)));
  // Before the first pairing, somebody in no flight has yet to be placed. After it, they never came.
  const hasStarted = flights.some(({ pairings }) => pairings.length > 0);
  if (!hasStarted) {
    const largest = flights.reduce((a, b) => (b.keys.size > a.keys.size ? b : a));
    for (const { key } of unplaced) largest.keys.add(key);
  }
  const filled = flights.filter(({ keys }) => keys.size > 0);
  if (filled.length === 0) refuse('import-no-players');

  const roundLengthMs = Number(textOf(data, 'roundtime')) * 60_000 || null;
  return filled.map(({ label, divisions = [], pairings, keys }, i) => {
    const suffix = filled.length > 1 ? ` (${label ?? i + 1})` : '';
    return {
      settings: {
        name: shortened(textOf(data, 'name'), LIMITS.nameLength - suffix.length) + suffix,
        ruleset: 'pokemon',
        location: textOf(data, 'city'),
        roundLengthMs,
        cutSize: plannedCut(root, divisions),
      },
      players: players.filter(({ key }) => keys.has(key)),
      absent: hasStarted && i === 0 ? unplaced : [],
      pairings,
      finished: attribute(root, 'stage') === FINALIZED,
    };
  });
}
