import {
  finalPlaces,
  rulesets,
  standings,
  type Round,
  type Standing,
  type TournamentRecord,
} from '../../engine/index.ts';
import { displayNames } from '../protocol/names.ts';
import { hasBracket, recordOf } from '../protocol/progress.ts';
import type { TournamentView } from '../protocol/view.ts';
import { csvHeader, csvRows } from './csv.ts';

export interface NamedStanding extends Standing {
  name: string;
  /** Differs from the rank once a Top cut or an elimination has decided it. */
  place: number;
}

const plainRound = ({ matches, byes, losses }: Round): Round => ({
  matches: matches.map(({ table, seats, wins, draws, forfeits, scores }, i) => ({
    seats,
    ...(table !== i + 1 && { table }),
    ...(wins && { wins, draws: draws ?? 0, forfeits, scores }),
  })),
  byes,
  losses,
});

/** The record with nothing in it but what the engine reads. */
export function plainRecord(view: TournamentView): TournamentRecord {
  const { participants, rounds, cut, ...rules } = recordOf(view);
  return {
    ...rules,
    participants: participants.map(({ id, dropped, disqualified, group, members }) => ({
      id,
      dropped,
      disqualified,
      group,
      members,
    })),
    rounds: rounds.map(plainRound),
    cut: cut && { seeds: cut.seeds, rounds: cut.rounds.map(plainRound) },
  };
}

export function standingsWithNames(view: TournamentView): NamedStanding[] {
  const record = recordOf(view);
  const names = displayNames(view.participants);
  const places = new Map(
    hasBracket(view) ? finalPlaces(record).map(({ id, rank }) => [id, rank]) : [],
  );
  return standings(record).map((row) =>
    Object.assign(row, {
      name: names.get(row.id) ?? row.id,
      place: places.get(row.id) ?? row.rank,
    }),
  );
}

/** The figure that it is sorted by comes first, and the other one after the tiebreakers. */
export function standingsCsv(view: TournamentView, order: 'rank' | 'place'): string {
  const { tiebreakers } = rulesets[view.settings.ruleset];
  const first = [order, 'name', 'points', 'wins', 'losses', 'draws'] as const;
  const last = order === 'rank' ? 'place' : 'rank';
  const statuses = new Map(
    view.participants.map(({ id, dropped, disqualified }) => [
      id,
      disqualified ? 'disqualified' : dropped ? 'dropped' : undefined,
    ]),
  );
  const rows = standingsWithNames(view)
    .sort((a, b) => a[order] - b[order])
    .map((row) => [
      ...first.map((column) => row[column]),
      ...tiebreakers.map((name) => Math.round((row.tiebreakers[name] ?? 0) * 1e6) / 1e6),
      row[last],
      statuses.get(row.id),
    ]);
  return csvHeader([...first, ...tiebreakers, last, 'status']) + csvRows(rows);
}
