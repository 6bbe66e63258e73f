// The server works out what each Round of a bracket is called, and a screen puts that into words.
import type { Bracket, BracketSlot, ParticipantId } from '../../../engine/index.ts';
import type { BracketStage } from '../../protocol/views.ts';

/** A Column holds the slots of one side in one Round of a bracket. */
export interface Column {
  /** `round` counts the bracket's Rounds from 0. */
  round: number;
  stage: BracketStage;
  slots: BracketSlot[];
}

/**
 * A knockout Round is named by its size and not by those that follow, because a double loss can
 * take them away.
 */
function knockoutOf({ length }: BracketSlot[], tableSize: number): BracketStage {
  let after = 0;
  while (tableSize ** after < length) after++;
  return { kind: 'knockout', after };
}

/** Returns the Columns Round by Round, and in each Round the winners' side first. */
export function columnsOf({ rounds }: Bracket, tableSize: number): Column[] {
  const counts = { winners: 0, losers: 0 };
  const lastOn = (side: BracketSlot['side']): number =>
    rounds.findLastIndex(({ slots }) => slots.some((slot) => slot.side === side));
  return rounds.flatMap((all, round) =>
    [...new Set(all.slots.map(({ side }) => side))].map((side): Column => {
      const slots = all.slots.filter((slot) => slot.side === side);
      if (!side) return { round, slots, stage: knockoutOf(slots, tableSize) };
      if (side !== 'winners' && side !== 'losers') return { round, slots, stage: { kind: side } };
      const isLast = slots.length === 1 && round === lastOn(side);
      return { round, slots, stage: { kind: side, round: ++counts[side], isLast } };
    }),
  );
}

/**
 * Returns the stage that all brackets are at in each Round. It is null where both sides play, or
 * where the Divisions' cuts differ in size.
 */
export function commonStages(brackets: Bracket[], tableSize: number): (BracketStage | null)[] {
  const stages: (BracketStage | null)[] = [];
  for (const { round, stage } of brackets.flatMap((bracket) => columnsOf(bracket, tableSize))) {
    if (stage.kind === 'third-place') continue;
    const known = stages[round];
    const isSame = known === undefined || JSON.stringify(known) === JSON.stringify(stage);
    stages[round] = isSame ? stage : null;
  }
  return stages;
}

/** Gives the stage of each player's Match or Bye in the first `count` Rounds of the brackets. */
export function ownStages(
  brackets: Bracket[],
  tableSize: number,
  count: number,
): Map<ParticipantId, (BracketStage | null)[]> {
  const own = new Map<ParticipantId, (BracketStage | null)[]>();
  const columns = brackets.flatMap((bracket) => columnsOf(bracket, tableSize));
  for (const { round, stage, slots } of columns.filter(({ round }) => round < count)) {
    for (const seat of slots.flatMap(({ seats }) => seats)) {
      if (seat && !own.has(seat.id)) own.set(seat.id, new Array<null>(count).fill(null));
      if (seat) own.get(seat.id)![round] = stage;
    }
  }
  return own;
}
