import { isDrawn, listedIn } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { RoundView } from '../../protocol/view.ts';
import { swapped } from '../field.ts';
import { bestRepair, isRepairStale, movablePart, movedBy, withTables } from '../repair.ts';
import type { Repair, Tournament } from '../state.ts';
import { naming, type Deciders } from './context.ts';
import { matchAt, requireRunning } from './current-round.ts';

function requireRepairable(tournament: Tournament, number?: number): RoundView {
  const round = requireRunning(tournament, number);
  if (!isDrawn(tournament.view.settings, round.stage)) refuse('swiss-only');
  return round;
}

const requireRepair = ({ repair }: Tournament): Repair => repair ?? refuse('no-repair');

export const repairDeciders: Deciders<
  'proposeRepair' | 'swapInRepair' | 'applyRepair' | 'discardRepair'
> = {
  proposeRepair(tournament, command, { seed }) {
    const round = requireRepairable(tournament, command.round);
    const chosen = (command.tables ?? []).map((table) => {
      const [, match] = matchAt(tournament, { round: command.round, table });
      return match.wins ? refuse('table-is-reported', { table }) : match;
    });
    const tables = bestRepair(tournament, round, chosen, seed);
    return [{ type: 'repairProposed', how: 'paired', seed, tables }];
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
    return [{ type: 'repairProposed', how: 'edited', tables }];
  },

  applyRepair(tournament, command) {
    const round = requireRepairable(tournament);
    const { revision, ...tables } = requireRepair(tournament);
    if ((command.repair ?? revision) !== revision) refuse('preview-changed');
    if (isRepairStale(tournament, round, tables)) refuse('repair-stale');

    const moved = new Set(movedBy(movablePart(tournament, round), tables));
    return [
      {
        type: 'roundRepaired',
        number: tournament.view.rounds.length,
        moved: [...moved],
        matches: tables.matches.filter(({ seats }) => seats.some((id) => moved.has(id))),
        byes: tables.byes.filter((id) => moved.has(id)),
      },
    ];
  },

  discardRepair(tournament) {
    requireRepair(tournament);
    return [{ type: 'repairDiscarded' }];
  },
};
