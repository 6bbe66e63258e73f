import { isCount, isEntryRule } from '../check-phases.ts';
import { checkRecord, type CheckedRecord, type RulesetOption } from '../check-record.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import type { EntryRule, ParticipantId } from '../play.ts';
import type { Phase, TournamentRecord } from '../record.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { publishedRank } from '../scoring/standings.ts';
import { systems } from '../systems/index.ts';
import { numbersByDivision } from './divisions.ts';
import { Gate } from './gate.ts';
import { isGate, planOf } from './phases.ts';

export interface EntryOptions extends RulesetOption {
  /** These Participants cannot take their place, so the next in line move up. */
  absent?: ParticipantId[];
}

export function checkCutSize(size: number): void {
  if (isCount(size)) return;
  throw new InvalidArgumentError(`the size of a cut must be a whole number, not ${quote(size)}`);
}

export function checkEntryRule(rule: EntryRule): void {
  if (!isEntryRule(rule)) throw new InvalidArgumentError('a rule of entry needs "top" or "points"');
}

export const idsOf = ({ record }: CheckedRecord, players: number[]): ParticipantId[] =>
  players.map((p) => record.participants[p]!.id);

/**
 * Returns the numbers of those who are `absent`. An id that is not in the record takes nobody's
 * place.
 */
export function awayIn({ numbers }: CheckedRecord, absent: ParticipantId[] = []): Set<number> {
  if (!Array.isArray(absent)) throw new InvalidArgumentError('"absent" must be a list of ids');
  return new Set(absent.map((id) => numbers.get(id) ?? -1));
}

/** Returns those who pass the rule now, as one list for each Division. */
function admitted(checked: CheckedRecord, rule?: EntryRule, absent?: ParticipantId[]): number[][] {
  const away = awayIn(checked, absent);
  const gate = new Gate(checked, rule);
  const sheets = addUp(checked);
  const ranked = publishedRank(checked, sheets).order.filter(
    (p) => gate.contends(p) && (away.size === 0 || !away.has(p)),
  );
  return numbersByDivision(checked.record, ranked).map((own) => gate.admit(own, sheets.points));
}

const joined = (lists: number[][]): number[] => (lists.length === 1 ? lists[0]! : lists.flat());

/**
 * Returns who would enter a Phase with this rule if it opened now. They are listed best first,
 * Division by Division. Without a rule, all enter who are still in.
 */
export function entrantsOf(
  record: TournamentRecord,
  rule?: EntryRule,
  options?: EntryOptions,
): ParticipantId[] {
  if (rule !== undefined) checkEntryRule(rule);
  const checked = checkRecord(record, options);
  return idsOf(checked, joined(admitted(checked, rule, options?.absent)));
}

/**
 * Returns the numbers of those who would enter the Phase at `index`, unless it is open to
 * everybody.
 */
export function entering(
  checked: CheckedRecord,
  plan: Phase[],
  index: number,
  absent?: ParticipantId[],
): number[] | undefined {
  const phase = plan[index];
  if (!phase || !plan.slice(1, index + 1).some(isGate)) return undefined;
  const { allows, bracket } = systems[phase.system];
  // Where players may sit a Round out, missing the first does not cost them their place.
  const lists = admitted(checked, phase.entry, allows.latecomers ? [] : absent).filter(
    ({ length }) => length > 0,
  );
  // Somebody who is alone in their Division has nobody to play in its bracket.
  return joined(bracket && lists.length > 1 ? lists.filter(({ length }) => length > 1) : lists);
}

/**
 * Returns who would enter the Phase at `index` of the record's plan if it opened now. It is
 * undefined for one that is open to everybody.
 */
export function entrantsOfPhase(
  record: TournamentRecord,
  index: number,
  options?: EntryOptions,
): ParticipantId[] | undefined {
  const checked = checkRecord(record, options);
  const players = entering(checked, planOf(record), index, options?.absent);
  return players && idsOf(checked, players);
}

/** Returns the best `size` Participants who are still in, or all of them where there are fewer. */
export function cutSeeds(
  record: TournamentRecord,
  size: number,
  options?: EntryOptions,
): ParticipantId[] {
  checkCutSize(size);
  return entrantsOf(record, { top: size }, options);
}
