// A route holds the Swiss Phases and Rounds that are still to be played before a gate.
import type { CheckedRecord } from '../check-record.ts';
import { MAX_ROUNDS } from '../check-rounds.ts';
import { InvalidArgumentError } from '../errors.ts';
import { checkCutSize, checkEntryRule } from '../phases/entry.ts';
import { isCutAt, isGate, planOf } from '../phases/phases.ts';
import { poolIndexes, poolsOf } from '../phases/pools.ts';
import type { EntryRule } from '../play.ts';
import type { Phase } from '../record.ts';
import { systems } from '../systems/index.ts';

/** With neither field set, the goal is the next Phase of the record that has a rule of entry. */
export interface Goal {
  /** The gate is the first Phase to come with this rule, or else the next gate or the end. */
  entry?: EntryRule;
  /** This is short for `entry: { top: cut }`. */
  cut?: number;
}

export interface Route {
  rule: EntryRule;
  plan: Phase[];
  /** `gate` is the index of the Phase to be entered, which may be past the end of the plan. */
  gate: number;
  /** `ahead` holds the Phases that have yet to open before the gate. */
  ahead: Phase[];
  /** `later` counts the Rounds before the gate that are not paired yet. */
  later: number;
  /**
   * Returns how many of the `later` Rounds a Participant can play, which is fewer in a small
   * flight.
   */
  laterFor: (p: number) => number;
  /** `carriesOn` tells whether points still count beyond the gate, as they do on a Day 2. */
  carriesOn: boolean;
}

function ruleOf({ entry, cut }: Goal): EntryRule | undefined {
  if (entry !== undefined && cut !== undefined)
    throw new InvalidArgumentError('give either "entry" or "cut", but not both');
  if (entry !== undefined) checkEntryRule(entry);
  if (cut === undefined) return entry;
  checkCutSize(cut);
  return { top: cut };
}

const lineOf = (rule?: EntryRule): string | undefined =>
  rule && ('top' in rule ? `top ${rule.top}` : `points ${rule.points}`);

/**
 * Returns how many Rounds of the current Phase are not paired yet, in all and for each Participant.
 */
export function roundsLeftIn({ record, phase }: CheckedRecord): [number, (p: number) => number] {
  const left = poolsOf(record, phase).map(({ rounds }) =>
    Math.max(0, rounds! - phase.played.length),
  );
  const most = left.reduce((a, b) => Math.max(a, b));
  if (left.every((rounds) => rounds === most)) return [most, () => most];
  const indexes = poolIndexes(phase);
  return [most, (p) => left[indexes.get(record.participants[p]!.id) ?? -1] ?? most];
}

export function routeTo(checked: CheckedRecord, goal: Goal): Route {
  const { record, phase } = checked;
  const asked = ruleOf(goal);
  const plan = planOf(record);
  const gates = [...plan.keys()].filter((index) => index > phase.index && isGate(plan[index]!));
  const gate =
    gates.find((index) => asked && lineOf(plan[index]!.entry) === lineOf(asked)) ??
    gates[0] ??
    plan.length;
  const isOfSetLength = ({ system, rounds }: Phase): boolean =>
    systems[system].allows.repairs && rounds !== undefined;
  if (!plan.slice(phase.index, gate).every(isOfSetLength)) {
    const length = record.phases ? 'rounds' : 'swissRounds';
    throw new InvalidArgumentError(`an outlook needs a Swiss with "${length}", before its cut`);
  }
  const rule = asked ?? plan[gate]?.entry;
  if (!rule) throw new InvalidArgumentError('an outlook needs a "cut" or a rule of "entry"');

  const ahead = plan.slice(phase.index + 1, gate);
  const afterwards = ahead.reduce((sum, { rounds }) => sum + rounds!, 0);
  const [left, leftFor] = roundsLeftIn(checked);
  if (record.rounds.length + left + afterwards > MAX_ROUNDS)
    throw new InvalidArgumentError(`an outlook cannot look beyond Round ${MAX_ROUNDS}`);
  return {
    rule,
    plan,
    gate,
    ahead,
    later: left + afterwards,
    laterFor: (p) => leftFor(p) + afterwards,
    carriesOn: gate < plan.length && !isCutAt(plan, gate),
  };
}
