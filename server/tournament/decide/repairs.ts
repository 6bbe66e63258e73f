import { listedIn } from '../../../engine/index.ts';
import type { TournamentEvent } from '../../protocol/events.ts';
import { isDrawn } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { RoundView } from '../../protocol/view.ts';
import { droppedIds } from '../field.ts';
import { swapped } from '../proposals.ts';
import {
  bestRepair,
  isRepairStale,
  movablePart,
  movedBy,
  tablesPlayingOn,
  withTables,
  type Wishes,
} from '../repair.ts';
import type { Repair, Tournament } from '../state.ts';
import { naming, type Deciders } from './context.ts';
import { matchAt, requireRunning } from './current-round.ts';

function requireRepairable(tournament: Tournament, number?: number): RoundView {
  const round = requireRunning(tournament, number);
  if (!isDrawn(tournament.view.settings, round.stage)) refuse('swiss-only');
  return round;
}

const requireRepair = ({ repair }: Tournament): Repair => repair ?? refuse('no-repair');

export const proposingRepair = (
  tournament: Tournament,
  round: RoundView,
  wishes: Wishes,
): TournamentEvent => ({
  type: 'repairProposed',
  how: 'paired',
  seed: wishes.seed,
  keep: wishes.keep,
  tables: bestRepair(tournament, round, wishes),
});

export const repairDeciders = {
  proposeRepair(tournament, command, { seed }) {
    const round = requireRepairable(tournament, command.round);
    const usual = tablesPlayingOn(tournament, round).filter(
      (table) => !command.tables?.includes(table),
    );
    const keep = [...new Set(command.keep ?? usual)];
    const inUse = new Set(round.matches.map(({ table }) => table));
    const unused = keep.find((table) => !inUse.has(table));
    if (unused) refuse('unknown-table', { round: command.round, table: unused });
    const opened = (command.tables ?? []).map((table) => {
      if (keep.includes(table)) {
        refuse('invalid-input', {
          field: 'keep',
          problem: `table ${table} is also to be paired anew`,
        });
      }
      const [, match] = matchAt(tournament, { round: command.round, table });
      return match.wins ? refuse('table-is-reported', { table }) : match;
    });
    return [proposingRepair(tournament, round, { opened, keep, seed })];
  },

  swapInRepair(tournament, { participants }) {
    const round = requireRepairable(tournament);
    const repair = requireRepair(tournament);
    for (const id of participants) {
      if (!listedIn(repair).includes(id)) refuse('not-in-round', naming(tournament, id));
      const done = round.matches.find(({ wins, seats }) => wins && seats.includes(id));
      if (done) refuse('table-is-reported', { table: done.table });
    }
    const tables = withTables(tournament, round, swapped(repair, participants));
    return [{ type: 'repairProposed', how: 'edited', tables, keep: repair.keep }];
  },

  applyRepair(tournament, command) {
    const round = requireRepairable(tournament);
    const repair = requireRepair(tournament);
    if ((command.repair ?? repair.revision) !== repair.revision) refuse('preview-changed');
    if (isRepairStale(tournament, round, repair)) refuse('repair-stale');

    const [kept, dropped] = [new Set(repair.keep), droppedIds(tournament)];
    const atKept = round.matches.flatMap(({ table, seats }) => (kept.has(table) ? seats : []));
    const moved = new Set(movedBy(movablePart(tournament, round), repair));
    return [
      {
        type: 'roundRepaired',
        number: tournament.view.rounds.length,
        moved: [...moved],
        matches: repair.matches.filter(({ seats }) => seats.some((id) => moved.has(id))),
        byes: repair.byes.filter((id) => moved.has(id)),
        playingOn: atKept.filter((id) => dropped.has(id)),
      },
    ];
  },

  discardRepair(tournament) {
    requireRepair(tournament);
    return [{ type: 'repairDiscarded' }];
  },
} satisfies Partial<Deciders>;
