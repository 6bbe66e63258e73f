// The standings are shown in sections wherever players compete only with their Division or group.
import { byDivision, type Standing } from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { hasBracket, phaseAt, scoringPhase } from './plan.ts';

export interface Section {
  /** The Division is undefined for those who are in none. */
  division: string | undefined;
  /** Groups count from 0. */
  group: number | undefined;
  /** The rows are ranked among themselves. */
  rows: Standing[];
}

/** Once a bracket has given the final places, the groups no longer matter. */
function groupsOf(view: TournamentView): string[][] | undefined {
  if (view.status === 'finished' && hasBracket(view)) return undefined;
  const phase = scoringPhase(view);
  return typeof phaseAt(view, phase).pools === 'object' ? view.openings[phase]?.pools : undefined;
}

const ranked = (rows: Standing[]): Standing[] =>
  rows.map((row, i) => (row.rank === i + 1 ? row : { ...row, rank: i + 1 }));

/** Splits rows that are listed best first. A section without a row is left out. */
export function sectionsOf(view: TournamentView, rows: Standing[]): Section[] {
  const groups = groupsOf(view);
  const groupOf = new Map(groups?.flatMap((ids, group) => ids.map((id) => [id, group])));
  const divided = { participants: view.participants, divisions: view.settings.divisions };
  return byDivision(divided, rows, ({ id }) => id).flatMap(({ name: division, members }) => {
    if (!groups) return { division, group: undefined, rows: ranked(members) };
    // Whoever is in no group has not played, and comes last.
    const lists: Standing[][] = [];
    for (const row of members) (lists[groupOf.get(row.id) ?? groups.length] ??= []).push(row);
    return lists.flatMap((own, group): Section => {
      return { division, group: group < groups.length ? group : undefined, rows: ranked(own) };
    });
  });
}
