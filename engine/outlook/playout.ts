// Plays the rest of the Swiss once: the open Matches, and then each Round and Phase up to the gate.
import { checkRecord, type CheckedRecord } from '../check-record.ts';
import { column, upTo } from '../columns.ts';
import { Field } from '../pairing/field.ts';
import { pairPools, type Search } from '../pairing/pairer.ts';
import { toSeating } from '../pairing/pairing.ts';
import { idsOf } from '../phases/entry.ts';
import { Gate } from '../phases/gate.ts';
import { openingIn, withOpening } from '../phases/opening.ts';
import { openPhases } from '../phases/phases.ts';
import type { Match, Round } from '../play.ts';
import type { Random } from '../random.ts';
import { outcome } from '../scoring/outcome.ts';
import type { Column } from '../scoring/ruleset.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { rank } from '../scoring/standings.ts';
import { pairByPoints } from '../systems/swiss/by-points.ts';
import { lineUp } from '../systems/swiss/lineup.ts';
import type { Tables } from '../systems/system.ts';
import { agreedDraws, type LastRound } from './agreed-draws.ts';
import { end, pick, withAgreement, type Ending } from './endings.ts';
import { endingsFor, hasPlayedOn, type Question } from './question.ts';
import { roundsLeftIn } from './route.ts';
import { judge, judgeByPoints } from './verdict.ts';

/** A simulated Round needs a likely pairing, and not the best one. */
const quickly: Search = (field, pool, players, random) =>
  pairByPoints(lineUp(field, pool, players, random), { kicks: 0 });

type Scene = Pick<LastRound, 'gate' | 'scoring' | 'ranked' | 'before' | 'points' | 'tables'>;

function agreedIn(question: Question, scene: Scene, ownTable: number): Column {
  const { checked, route, drawRate, own } = question;
  const { gate, scoring, ranked, before, points, tables } = scene;
  return agreedDraws({
    gate,
    participants: checked.record.participants,
    scoring,
    drawRate,
    carriesOn: route.carriesOn,
    ranked,
    before,
    points,
    tables,
    given: { table: ownTable, draws: own === 'draw' },
  });
}

/** Returns the endings of each open Match, weighed with the chance that it agrees to draw. */
export function openEndings(question: Question): Ending[][] {
  const { checked, open, sheets, ownMatch, route, gate, me } = question;
  const choices = open.map((one) => endingsFor(question, one.players, one === ownMatch));
  const { rounds } = checked.record;
  const first = open.findIndex(({ round }) => round === rounds.length - 1);
  if (!question.agreedDraws || route.laterFor(me) > 0 || first < 0) return choices;

  const earlier = { ...checked, record: { ...checked.record, rounds: rounds.slice(0, -1) } };
  const before = addUp(earlier);
  const last = open.slice(first);
  const scene = {
    gate,
    scoring: sheets.scoring,
    ranked: rank(earlier, before).order,
    before: before.points,
    points: sheets.points,
    tables: last.map(({ players }) => players),
  };
  const agreed = agreedIn(question, scene, ownMatch ? last.indexOf(ownMatch) : -1);
  // A draw is agreed and reported early, so a table that outlasts the others is being played.
  const won = rounds.at(-1)!.matches.filter((match) => outcome(match)?.includes('win')).length;
  const undecided = last.length / (last.length + won);
  return choices.map((endings, i) =>
    i < first || open[i] === ownMatch
      ? endings
      : withAgreement(endings, undecided * agreed[i - first]!),
  );
}

/** Adds a Round that the engine has paired itself, which needs no check. */
function withRound(checked: CheckedRecord, { tables, byes }: Tables, round: Round): CheckedRecord {
  const record = { ...checked.record, rounds: [...checked.record.rounds, round] };
  const listed = column(Uint16Array, record.rounds.length * checked.numbers.size);
  let count = checked.listedCount;
  let largest = 1;
  listed.set(checked.listed);
  for (const players of tables) {
    largest = Math.max(largest, players.length);
    for (const p of players) listed[count++] = p;
  }
  for (const p of byes) listed[count++] = p;
  const phases = openPhases(record);
  return {
    ...checked,
    record,
    listed,
    listedCount: count,
    mostOpponents: checked.mostOpponents + largest - 1,
    phases,
    phase: phases.at(-1)!,
  };
}

/** Returns the Participant's rivals, if only tiebreakers can put them out of the order of points. */
function rivalsByPoints(question: Question): number[] | undefined {
  const { checked, gate, route, me } = question;
  const { participants } = checked.record;
  const contenders = upTo(participants.length).filter(
    (p) => gate.contends(p) && participants[p]!.division === participants[me]!.division,
  );
  const isPlain = route.ahead.length === 0 && !gate.groupOf;
  return isPlain && contenders.every((p) => hasPlayedOn(question, p))
    ? contenders.filter((p) => p !== me)
    : undefined;
}

export class Playout {
  private readonly question: Question;
  private readonly choices: Ending[][];
  private readonly random: Random;
  private readonly absent: number[];
  private readonly rivals: number[] | undefined;
  /** `points` holds everybody's points so far in this playout. */
  private readonly points: Float64Array;
  /** With no Match open, every playout pairs its first Round from the same standings. */
  private readonly start: Field | undefined;

  constructor(question: Question, choices: Ending[][], random: Random) {
    const { checked, open } = question;
    const { participants } = checked.record;
    this.question = question;
    this.choices = choices;
    this.random = random;
    this.absent = upTo(participants.length).filter((p) => participants[p]!.absent);
    this.rivals = rivalsByPoints(question);
    this.points = column(Float64Array, participants.length);
    this.start = open.length === 0 ? new Field(checked) : undefined;
  }

  private play(match: Match, players: number[], endings: Ending[], agreed = 0): void {
    const ending = pick(endings, this.random, agreed);
    const { scoring } = this.question.sheets;
    end(match, ending);
    for (let seat = 0; seat < players.length; seat++) {
      const own = ending.outcomes[seat];
      this.points[players[seat]!]! +=
        own === 'win' ? scoring.win : own === 'draw' ? scoring.draw : scoring.loss;
    }
  }

  private gateAfter(checked: CheckedRecord): Gate {
    const { gate, route } = this.question;
    return route.ahead.length === 0 && !gate.groupOf ? gate : new Gate(checked, route.rule);
  }

  private agreedAt(field: Field, tables: number[][], ownTable: number): Column {
    const { scoring, points: before } = field.sheets;
    const gate = this.gateAfter(field.checked);
    const scene = { gate, scoring, ranked: field.ranked, before, points: this.points, tables };
    return agreedIn(this.question, scene, ownTable);
  }

  private playRound(checked: CheckedRecord, isOwn: boolean, isLast: boolean): CheckedRecord {
    const { question, random, start } = this;
    const field = start?.checked === checked ? start : new Field(checked);
    const paired = pairPools(field, String(random()), this.absent, quickly);
    const { tables, byes } = paired;
    for (const p of byes) this.points[p]! += field.sheets.scoring.bye;
    const ownTable = isOwn ? tables.findIndex((players) => players.includes(question.me)) : -1;
    const agreed = isLast && question.agreedDraws && this.agreedAt(field, tables, ownTable);
    const round = toSeating(field, paired);
    tables.forEach((players, t) => {
      const endings = endingsFor(question, players, t === ownTable);
      const chance = agreed && t !== ownTable ? agreed[t]! : 0;
      this.play(round.matches[t]!, players, endings, chance);
    });
    return withRound(checked, paired, round);
  }

  private openNext(checked: CheckedRecord): CheckedRecord {
    const { record, ruleset, phase, lots } = checked;
    const { plan } = this.question.route;
    const options = { seed: String(this.random()), absent: idsOf(checked, this.absent) };
    const opening = openingIn(checked, plan, phase.index + 1, options);
    const opened = withOpening(record, record.phases!, phase.index + 1, opening);
    return { ...checkRecord(opened, { ruleset }), lots };
  }

  /** Plays the rest once, and tells whether the Participant gets in. */
  getsIn(): boolean {
    const { open, sheets, ownMatch, route, gate, me } = this.question;
    let { checked } = this.question;
    this.points.set(sheets.points);
    open.forEach(({ match, players }, i) => this.play(match, players, this.choices[i]!));
    let isOwn = !ownMatch;
    for (let ahead = route.ahead.length; route.later + ahead > 0; ahead--) {
      const [rounds, roundsFor] = roundsLeftIn(checked);
      const own = roundsFor(me);
      for (let r = 0; r < rounds; r++) {
        checked = this.playRound(checked, isOwn && r < own, ahead === 0 && r === own - 1);
        if (r < own) isOwn = false;
      }
      if (ahead === 0) break;
      checked = this.openNext(checked);
    }
    const byPoints = this.rivals && judgeByPoints(gate, me, this.rivals, this.points);
    return byPoints ?? judge(checked, this.gateAfter(checked), me).isIn;
  }
}
