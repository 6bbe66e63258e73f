// The Gate alone decides who enters a Phase. Every cut line, outlook and list of seeds comes from
// here.
import type { CheckedRecord } from '../check-record.ts';
import { column } from '../columns.ts';
import type { EntryRule } from '../play.ts';
import type { Column } from '../scoring/ruleset.ts';
import { fromGroups } from './groups.ts';
import { lastScoring } from './phases.ts';
import { hasGroups, poolIndexes } from './pools.ts';
import { usualStructure } from './structure.ts';

/** A Gate decides who goes on from the current Phase. Participants go by their numbers. */
export class Gate {
  readonly rule: EntryRule | undefined;
  /**
   * `stillIn` is 1 for those who are in the Phase and have neither dropped nor been disqualified.
   */
  readonly stillIn: Uint8Array;
  /** `groupOf` holds each Participant's group, if the Phase is played in groups. */
  readonly groupOf: Column | undefined;
  private readonly checked: CheckedRecord;
  private readonly attendances = new Map<string | undefined, number>();

  /** Without a rule, all pass who are still in. */
  constructor(checked: CheckedRecord, rule?: EntryRule) {
    const { participants } = checked.record;
    // A cut's seeds may be worked out again, from the Phase before it.
    const phase = lastScoring(checked.phases);
    const { entrants } = phase.opening;
    this.checked = checked;
    this.rule = rule;
    this.stillIn = column(Uint8Array, participants.length).fill(entrants ? 0 : 1);
    for (const id of entrants ?? []) this.stillIn[checked.numbers.get(id)!] = 1;
    for (let p = 0; p < participants.length; p++)
      if (participants[p]!.dropped || participants[p]!.disqualified) this.stillIn[p] = 0;
    const groups = hasGroups(phase) ? poolIndexes(phase) : undefined;
    this.groupOf = groups && participants.map(({ id }) => groups.get(id) ?? 0);
  }

  /** Tells whether `p` may go on, given a good enough rank. */
  contends(p: number): boolean {
    return this.stillIn[p] === 1 && !this.checked.record.participants[p]!.absent;
  }

  private attendanceOf(division: string | undefined): number {
    if (this.attendances.size === 0) {
      for (const { division: name, absent } of this.checked.record.participants)
        if (!absent) this.attendances.set(name, (this.attendances.get(name) ?? 0) + 1);
    }
    return this.attendances.get(division) ?? 0;
  }

  /**
   * Returns how many places the Division of `p` has, before any ties, if `more` were to join it.
   */
  placesFor(p: number, more = 0): number {
    const { rule } = this;
    if (!rule || 'points' in rule) return Infinity;
    if (!rule.byAttendance) return rule.top;
    const { record, ruleset } = this.checked;
    const attendance = this.attendanceOf(record.participants[p]!.division) + more;
    return Math.min(rule.top, usualStructure(ruleset, record.tableSize, attendance).cut);
  }

  /**
   * Tells whether being level on points with the last place is enough. Groups know no such ties.
   */
  get takesTies(): boolean {
    const { rule } = this;
    return rule !== undefined && 'top' in rule && rule.ties === true && !this.groupOf;
  }

  /**
   * Takes the contenders of one Division, best first, and returns those who pass, in seed order.
   */
  admit(ranked: number[], points: Column): number[] {
    const { rule } = this;
    if (!rule || ranked.length === 0) return ranked;
    if ('points' in rule) return ranked.filter((p) => points[p]! >= rule.points);
    const places = this.placesFor(ranked[0]!);
    if (this.groupOf) return fromGroups(ranked, this.groupOf, places);
    const last = this.takesTies ? ranked[places - 1] : undefined;
    return last === undefined
      ? ranked.slice(0, places)
      : ranked.filter((p, place) => place < places || points[p]! >= points[last]!);
  }
}
