import {
  finalPlaces,
  rulesets,
  standings,
  type Round,
  type Standing,
  type TournamentRecord,
} from '../../engine/index.ts';
import { displayNames } from '../tournament/view/names.ts';
import { hasBracket, phaseAt } from '../tournament/view/plan.ts';
import { recordOf } from '../tournament/view/record.ts';
import { refuse } from '../protocol/refusals.ts';
import type { RoundView, TournamentView } from '../protocol/view.ts';
import { csvHeader, csvRows, statusCell } from './csv.ts';

export interface NamedStanding extends Standing {
  name: string;
  /**
   * The place differs from the rank once a bracket has decided it. Whoever has not played has none.
   */
  place: number | null;
  division?: string;
}

function plainRound(view: TournamentView, { phase, matches, byes, losses }: RoundView): Round {
  const pools = phaseAt(view, phase).pools && view.openings[phase]?.pools;
  return {
    matches: matches.map(({ table, slot, seats, wins, draws, forfeits, scores }, i) => ({
      seats,
      slot,
      ...(table !== i + 1 && { table }),
      ...(wins && { wins, draws: draws ?? 0, forfeits, scores }),
    })),
    byes,
    losses,
    ...(pools && { pools }),
  };
}

/** Returns the record with nothing in it but what the engine reads. */
export function plainRecord(view: TournamentView): TournamentRecord {
  const { participants, rounds, cut, phases, divisions, ...rules } = recordOf(view);
  const isShort = !view.settings.phases && !view.openings.some(({ pools }) => pools);
  const plain = (round: Round): Round => plainRound(view, round as RoundView);
  return {
    ...rules,
    system: phases![0]!.system,
    swissRounds: phases![0]!.rounds,
    ...(!isShort && { phases }),
    ...(divisions?.length ? { divisions } : {}),
    participants: participants.map(
      ({ id, dropped, disqualified, absent, division, group, members }) => ({
        ...{ id, dropped, disqualified, absent, division, group, members },
      }),
    ),
    rounds: rounds.map(plain),
    cut: cut && { seeds: cut.seeds, rounds: cut.rounds.map(plain) },
  };
}

/** Once the Tournament is finished, those who never played are no longer listed. */
export function standingsWithNames(view: TournamentView, division?: string): NamedStanding[] {
  if (division !== undefined && !view.settings.divisions.includes(division))
    refuse('unknown-division', { name: division });
  const record = recordOf(view);
  const names = displayNames(view.participants);
  const divisions = new Map(
    view.participants.flatMap((p) => (p.division ? [[p.id, p.division]] : [])),
  );
  const differ = hasBracket(view) || view.participants.some(({ absent }) => absent);
  const places =
    differ && new Map(finalPlaces(record, { division }).map(({ id, rank }) => [id, rank]));
  return standings(record, { division })
    .filter(({ id }) => !places || places.has(id) || view.status !== 'finished')
    .map((row, i) =>
      Object.assign(row, {
        rank: i + 1,
        name: names.get(row.id) ?? row.id,
        place: places ? (places.get(row.id) ?? null) : row.rank,
        division: divisions.get(row.id),
      }),
    );
}

/** Each Division is ranked by itself, and those who are in none come last. */
function byTheirDivision(view: TournamentView): NamedStanding[][] {
  const { divisions } = view.settings;
  const all = standingsWithNames(view);
  if (divisions.length === 0) return [all];
  const rest = all.filter(({ division }) => !division);
  const places = rest.flatMap(({ place }) => place ?? []).sort((a, b) => a - b);
  const placeOf = new Map<number | null, number>(places.map((place, i) => [place, i + 1]));
  return [
    ...divisions.map((division) => standingsWithNames(view, division)),
    rest.map((row, i) => ({ ...row, rank: i + 1, place: placeOf.get(row.place) ?? null })),
  ];
}

/** The `order` column comes first, and the other of rank and place comes after the tiebreakers. */
export function standingsCsv(
  view: TournamentView,
  { order, division }: { order: 'rank' | 'place'; division?: string },
): string {
  const own = view.settings.divisions.length > 0 ? (['division'] as const) : [];
  const { tiebreakers } = rulesets[view.settings.ruleset];
  const first = [order, 'name', 'points', 'wins', 'losses', 'draws'] as const;
  const last = order === 'rank' ? 'place' : 'rank';
  const statuses = new Map(view.participants.map((one) => [one.id, statusCell(one)]));
  const lists =
    division === undefined ? byTheirDivision(view) : [standingsWithNames(view, division)];
  const rows = lists
    .flatMap((list) => list.sort((a, b) => (a[order] ?? Infinity) - (b[order] ?? Infinity) || 0))
    .map((row) => [
      ...first.map((column) => row[column] ?? undefined),
      ...tiebreakers.map((name) => Math.round((row.tiebreakers[name] ?? 0) * 1e6) / 1e6),
      row[last] ?? undefined,
      statuses.get(row.id),
      ...own.map((column) => row[column]),
    ]);
  return csvHeader([...first, ...tiebreakers, last, 'status', ...own]) + csvRows(rows);
}
