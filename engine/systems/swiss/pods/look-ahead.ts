// In a small field the best pods of one Round can force two players to meet a third time in a later.
import type { Field } from '../../../pairing/field.ts';
import type { Tables } from '../../system.ts';
import type { Lineup } from '../lineup.ts';
import { PodSchedule } from './schedule.ts';

/** Beyond this many Rounds, Drops make a plan worthless. */
const HORIZON = 8;
/** A field larger than this has room for more Rounds than anybody plays. */
const LARGEST_FIELD = 128;
/** The search for a cheaper way out starts from this many seatings, while its swaps last. */
const STARTS = 6;
const SWAPS = 1_000_000;

/**
 * The Surroundings are the rest of the Pool's Round, when only some of its players are being
 * paired.
 */
export interface Surroundings {
  everybody: number[];
  kept: Tables;
}

export interface Pods extends Tables {
  /**
   * `deadEnds` counts the later Rounds that the search found no way to play without a third
   * meeting.
   */
  deadEnds?: number;
}

/** Returns how many pairs at these tables meet for the third time or more. */
export function thirdMeetingsAt(field: Field, tables: number[][]): number {
  let count = 0;
  for (const table of tables) {
    for (let seat = 1; seat < table.length; seat++) {
      for (let other = 0; other < seat; other++)
        if (field.meetings(table[seat]!, table[other]!) > 1) count++;
    }
  }
  return count;
}

/**
 * With more tables than anybody has opponents whom they have met twice, a Round without a third
 * meeting exists (Hajnal and Szemerédi).
 */
function isRoomy({ met, record: { tableSize } }: Field, players: number[], later: number): boolean {
  const mostMet = players.reduce((most, p) => Math.max(most, met.opponentCounts[p]!), 0);
  const metTwice = Math.floor((mostMet + later * (tableSize - 1)) / 2);
  return mostMet === 0 || Math.floor(players.length / tableSize) > metTwice;
}

/**
 * Yields every seating that one swap leads to. A Bye moves only to somebody who has had as many.
 */
function* swapsOf({ sheets }: Field, { tables, byes }: Tables): Generator<Tables> {
  const places = [...tables, byes];
  for (let u = 1; u < places.length; u++) {
    for (let t = 0; t < u; t++) {
      for (const [seat, a] of places[t]!.entries()) {
        for (const [otherSeat, b] of places[u]!.entries()) {
          if (places[u] === byes && sheets.byes[a] !== sheets.byes[b]) continue;
          const swapped = places
            .with(t, places[t]!.with(seat, b))
            .with(u, places[u]!.with(otherSeat, a));
          yield { tables: swapped.slice(0, -1), byes: swapped.at(-1)! };
        }
      }
    }
  }
}

/**
 * Gives `best`, unless other pods put a third meeting off for more of the `later` Rounds, or spare
 * one now by moving a Bye. Then it gives the cheapest of those that it finds.
 */
export function avoidThirdMeetings(
  { field, order, random }: Lineup,
  best: Tables,
  later: number,
  priceOf: (pods: Tables) => number,
  surroundings: Surroundings = { everybody: order, kept: { tables: [], byes: [] } },
): Pods {
  const { everybody } = surroundings;
  const horizon = Math.min(later, HORIZON);
  if (everybody.length > LARGEST_FIELD) return best;
  const isClear = thirdMeetingsAt(field, best.tables) === 0;
  if (isClear && (horizon === 0 || isRoomy(field, everybody, horizon))) return best;

  const { kept } = surroundings;
  const schedule = new PodSchedule(field, everybody, random);
  let chosen = best;
  let rounds = isClear ? 0 : -1;
  for (; rounds < horizon; rounds++) {
    if (rounds >= 0 && schedule.find(rounds + 1, [kept, chosen])) continue;
    const way = schedule.find(rounds + 1, [kept], chosen);
    if (!way) break;
    chosen = way;
  }
  const deadEnds = horizon - Math.max(0, rounds);
  if (chosen === best) return { tables: best.tables, byes: best.byes, deadEnds };

  const end = schedule.work + SWAPS;
  const known = new Map<string, boolean>();
  function leadsOn(pods: Tables): boolean {
    const key = String(pods.tables.map((table) => `${table.toSorted()};`).sort());
    if (!known.has(key) && schedule.work < end)
      known.set(key, schedule.find(rounds, [kept, pods]) !== undefined);
    return known.get(key) ?? false;
  }
  function improved(pods: Tables): Tables {
    const price = priceOf(pods);
    const better = [...swapsOf(field, pods)]
      .map((swapped) => ({ swapped, price: priceOf(swapped) }))
      .filter((one) => one.price < price)
      .sort((a, b) => a.price - b.price)
      .find(({ swapped }) => leadsOn(swapped));
    return better ? improved(better.swapped) : pods;
  }
  chosen = improved(chosen);
  for (let start = 1; start < STARTS && schedule.work < end; start++) {
    const other = schedule.find(rounds, [kept], best);
    const cheapest = other && improved(other);
    if (cheapest && priceOf(cheapest) < priceOf(chosen)) chosen = cheapest;
  }
  return { tables: chosen.tables, byes: chosen.byes, deadEnds };
}
