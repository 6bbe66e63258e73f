import { checkRecord, checkSeed, type CheckedRecord } from '../check-record.ts';
import { numberOf } from '../check-rounds.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import { Gate } from '../phases/gate.ts';
import { checkOpen } from '../phases/opening.ts';
import { randomFrom } from '../random.ts';
import type { TournamentRecord } from '../record.ts';
import type { Outcome } from '../scoring/outcome.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { lotColumn } from '../scoring/standings.ts';
import { drawRateIn, end, endingsOf, type Ending } from './endings.ts';
import { needsOn, type Needs, type NeedsQuery } from './needs.ts';
import { openEndings, Playout } from './playout.ts';
import { provedByPoints } from './proof.ts';
import type { Certainty, OpenMatch, Question } from './question.ts';
import { roundsLeftIn, routeTo } from './route.ts';
import { judge } from './verdict.ts';

/**
 * This bounds the work for each of the three outcomes, measured in Participants times Rounds added
 * up.
 */
const WORK = 4_000_000;
/** For each opponent at a table, pairing a Round costs about this many times adding it up. */
const PAIRING_WORK = 6;
/** Every record costs this much extra work, measured in Participants. */
const FIXED_WORK = 32;
const FEWEST_SAMPLES = 50;
const USUAL_SAMPLES = 2000;
const MOST_SAMPLES = 1_000_000;

export interface OutlookQuery extends NeedsQuery {
  seed?: string;
  /**
   * `samples` is how many endings are simulated for each outcome. The default is up to 2,000, and
   * fewer in a large field.
   */
  samples?: number;
  /**
   * `drawRate` is the share of played Matches that end drawn. It defaults to the Tournament's own
   * rate so far.
   */
  drawRate?: number;
  /** By default a table of the last Round draws when that is good for all at it. */
  agreedDraws?: boolean;
}

export interface Prospect {
  /** The chance runs from 0 to 1. Either end is a promise only together with `certain`. */
  chance: number;
  /** `certain` is proved for all Results to come, so long as nobody drops or joins. */
  certain?: Certainty;
  /** `samples` counts the simulated endings. It is absent if the chance is exact. */
  samples?: number;
}

export interface Outlook extends Record<Outcome, Prospect> {
  /**
   * `round` is the Round of the Participant's next Match. With no Match left it is absent, and the
   * three outcomes are alike.
   */
  round?: number;
  /** `needs` is set only for a gate of points. */
  needs?: Needs;
}

function checkQuery({ samples = 1, drawRate = 0, seed = '', agreedDraws }: OutlookQuery): void {
  if (!Number.isInteger(samples) || samples < 1 || samples > MOST_SAMPLES) {
    throw new InvalidArgumentError(
      `"samples" must be from 1 to ${MOST_SAMPLES}, not ${quote(samples)}`,
    );
  }
  if (!(drawRate >= 0 && drawRate <= 1)) {
    throw new InvalidArgumentError(`"drawRate" must be from 0 to 1, not ${quote(drawRate)}`);
  }
  if (agreedDraws !== undefined && typeof agreedDraws !== 'boolean') {
    throw new InvalidArgumentError(
      `"agreedDraws" must be true or false, not ${quote(agreedDraws)}`,
    );
  }
  checkSeed(seed);
}

function enumerate({ open, checked, gate, me }: Question, choices: Ending[][]): Prospect {
  const weights = { in: 0, out: 0 };
  const seen = new Set<Certainty | 'open'>();
  const isUnproved = (): boolean => seen.size > 1 || seen.has('open');
  function fillFrom(index: number, weight: number): void {
    if (index === open.length) {
      const { isIn, isFirm } = judge(checked, gate, me);
      weights[isIn ? 'in' : 'out'] += weight;
      if (!isUnproved()) seen.add(open.length > 0 && !isFirm() ? 'open' : isIn ? 'in' : 'out');
      return;
    }
    for (const ending of choices[index]!) {
      // An ending that is not expected serves only the proof, which may have failed already.
      if (weight * ending.weight === 0 && isUnproved()) continue;
      end(open[index]!.match, ending);
      fillFrom(index + 1, weight * ending.weight);
    }
  }
  fillFrom(0, 1);
  const chance = weights.in / (weights.in + weights.out);
  return isUnproved() ? { chance } : { chance, certain: seen.has('in') ? 'in' : 'out' };
}

/** Returns how many times the rest of the Swiss can be played within the bound on work. */
function affordable({ checked, route }: Question): number {
  const { participants, rounds, tableSize } = checked.record;
  const steps = route.later + route.ahead.length;
  return (
    WORK /
    ((participants.length + FIXED_WORK) *
      (rounds.length + route.later + 1) *
      (1 + PAIRING_WORK * (tableSize - 1) * steps))
  );
}

function prospectOf(question: Question, query: OutlookQuery): Prospect {
  const { checked, route, gate, me, open } = question;
  const certain = gate.contends(me) ? provedByPoints(question) : 'out';
  if (certain) return { chance: certain === 'in' ? 1 : 0, certain };

  for (const { match } of open) match.wins = undefined;
  const choices = openEndings(question);
  const most = Math.max(FEWEST_SAMPLES, Math.floor(affordable(question)));
  const endings = choices.reduce((count, { length }) => count * length, 1);
  if (route.later + route.ahead.length === 0 && endings <= most)
    return enumerate(question, choices);

  const { samples = Math.min(USUAL_SAMPLES, most), seed = checked.record.seed } = query;
  // The three outcomes use the same random numbers, so that chance alone does not set them apart.
  const playout = new Playout(question, choices, randomFrom(seed, 'outlook'));
  let made = 0;
  for (let sample = 0; sample < samples; sample++) if (playout.getsIn()) made++;
  return { chance: made / samples, samples };
}

/** Gives a copy whose open Matches may be filled in, and in which `me` turns up if `plays`. */
function workingCopy(
  original: CheckedRecord,
  me: number,
  plays: boolean,
): { checked: CheckedRecord; open: OpenMatch[] } {
  const { record, numbers } = original;
  const open: OpenMatch[] = [];
  const rounds = record.rounds.map((played, round) => ({
    ...played,
    matches: played.matches.map((reported) => {
      if (reported.wins) return reported;
      const match = { seats: reported.seats };
      open.push({ match, players: match.seats.map((id) => numbers.get(id)!), round });
      return match;
    }),
  }));
  let { participants } = record;
  if (plays) participants = participants.with(me, { ...participants[me]!, absent: false });
  const copy = { ...record, rounds, participants };
  return { checked: { ...original, record: copy, lots: lotColumn(record) }, open };
}

/**
 * Returns a Participant's chance of passing a gate after a win, a draw and a loss in their next
 * Match.
 */
export function cutOutlook(record: TournamentRecord, query: OutlookQuery): Outlook {
  const original = checkRecord(record, query);
  const me = numberOf(original.numbers, query?.id);
  const route = routeTo(original, query);
  checkQuery(query);
  checkOpen(original);
  const playsLater = route.laterFor(me) > 0;
  const { checked, open } = workingCopy(original, me, playsLater);
  const { agreedDraws = true } = query;
  // The draws of the last Round may be agreed ones, which say nothing of Matches that are played.
  const played = agreedDraws && !playsLater ? record.rounds.slice(0, -1) : record.rounds;
  const drawRate = query.drawRate ?? drawRateIn(played);
  const endings = endingsOf(record.rounds, checked.ruleset, drawRate);
  const gate = new Gate(checked, route.rule);
  const ownMatch = open.findLast(({ players }) => players.includes(me));
  const sheets = addUp(checked);
  const after = (own: Outcome): Prospect =>
    prospectOf(
      { checked, open, sheets, route, gate, me, ownMatch, own, endings, drawRate, agreedDraws },
      query,
    );

  const needs = needsOn(original, route, me);
  const win = after('win');
  if (!ownMatch && !playsLater) return { win, draw: win, loss: win, ...(needs && { needs }) };
  const [left, leftFor] = roundsLeftIn(original);
  const next = record.rounds.length + (leftFor(me) > 0 ? 0 : left);
  const round = (ownMatch?.round ?? next) + 1;
  return { round, win, draw: after('draw'), loss: after('loss'), ...(needs && { needs }) };
}
