import { listedIn } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { RoundView } from '../../protocol/view.ts';
import { naming, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { matchAt, requireRunning } from '../rounds/guards.ts';
import { requireInRange } from '../rounds/range.ts';
import { swapped } from '../rounds/tables.ts';
import type { Repair, Tournament } from '../state.ts';
import { systemAt } from '../view/plan.ts';
import { droppedIds } from '../view/progress.ts';
import {
  isFreeWin,
  isRepairStale,
  isSettled,
  movablePart,
  movedBy,
  tablesPlayingOn,
} from './due.ts';
import type { RepairedMatch } from './events.ts';
import { continuing, proposingRepair, withTables } from './proposal.ts';

function requireRepairable(tournament: Tournament, number?: number): RoundView {
  const round = requireRunning(tournament, number);
  if (!systemAt(tournament.view, round.phase).allows.repairs) refuse('swiss-only');
  return round;
}

const requireRepair = ({ repair }: Tournament): Repair => repair ?? refuse('no-repair');

/** A pod that loses or gains one player is the same Match, and keeps the Seats that are still free. */
function goingOn(round: RoundView): (match: RepairedMatch) => RepairedMatch {
  const earlierOf = continuing(round);
  return (match) => {
    const earlier = earlierOf(match.seats);
    if (!earlier) return match;
    const free = earlier.vacancies?.filter(({ participant }) => !match.seats.includes(participant));
    const room = earlier.seats.length + (earlier.vacancies?.length ?? 0) - match.seats.length;
    const vacancies = room > 0 ? free?.slice(-room) : undefined;
    return { ...match, continues: earlier.table, ...(vacancies?.length ? { vacancies } : {}) };
  };
}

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
      const wasPlayed = match.wins && !isFreeWin(tournament, match);
      return wasPlayed ? refuse('table-is-reported', { table }) : match;
    });
    return [proposingRepair(tournament, round, { opened, keep, seed })];
  },

  swapInRepair(tournament, { participants }) {
    const round = requireRepairable(tournament);
    const repair = requireRepair(tournament);
    const reported = round.matches.filter(isSettled({ ...repair, keep: [] }));
    for (const id of participants) {
      if (!listedIn(repair).includes(id)) refuse('not-in-round', naming(tournament, id));
      const done = reported.find(({ seats }) => seats.includes(id));
      if (done) refuse('table-is-reported', { table: done.table });
    }
    const { keep, reseated } = repair;
    const tables = withTables(tournament, round, swapped(repair, participants));
    return [{ type: 'repairProposed', how: 'edited', tables, keep, reseated }];
  },

  applyRepair(tournament, command) {
    const round = requireRepairable(tournament);
    const repair = requireRepair(tournament);
    if ((command.repair ?? repair.revision) !== repair.revision) refuse('preview-changed');
    if (isRepairStale(tournament, round, repair)) refuse('repair-stale');
    requireInRange(tournament, repair.matches);

    const [kept, dropped] = [new Set(repair.keep), droppedIds(tournament.view)];
    const atKept = round.matches.flatMap(({ table, seats }) => (kept.has(table) ? seats : []));
    const moved = new Set(movedBy(movablePart(tournament, round), repair));
    const number = tournament.view.rounds.length;
    // A no-show whose Seat is given away still has their loss.
    const losses = round.matches
      .flatMap(({ table, forfeits = [] }) => (repair.reseated.includes(table) ? forfeits : []))
      .map((participant): TournamentEvent => ({
        type: 'outcomeAssigned',
        participant,
        round: number,
        outcome: 'loss',
      }));
    const matches = repair.matches.filter(({ seats }) => seats.some((id) => moved.has(id)));
    return [
      {
        type: 'roundRepaired',
        number,
        moved: [...moved],
        matches: matches.map(goingOn(round)),
        byes: repair.byes.filter((id) => moved.has(id)),
        playingOn: atKept.filter((id) => dropped.has(id)),
      },
      ...losses,
    ];
  },

  discardRepair(tournament) {
    requireRepair(tournament);
    return [{ type: 'repairDiscarded' }];
  },
} satisfies Partial<Deciders>;
