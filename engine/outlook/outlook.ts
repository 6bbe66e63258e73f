import { checkRecord, type CheckedRecord, type RulesetOption } from '../check-record.ts';
import { numberOf } from '../check-rounds.ts';
import { checkCutSize } from '../cut/places.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import { Field } from '../pairing/field.ts';
import { lineUp } from '../pairing/lineup.ts';
import { toSeating } from '../pairing/pairing.ts';
import { pairSwiss } from '../pairing/swiss.ts';
import { randomFrom, type Random } from '../random.ts';
import type { Match, ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import type { Outcome } from '../scoring/outcome.ts';
import { byLot } from '../scoring/standings.ts';
import { end, endingsOf, pick } from './endings.ts';
import { endingsFor, judge, provedByPoints, type Certainty, type Question } from './question.ts';

/** In Participants times Rounds added up, for each of the three outcomes. */
const WORK = 4_000_000;
/** For each opponent at a table, pairing a Round costs about this many times adding it up. */
const PAIRING_WORK = 6;
/** What any record costs, in Participants. */
const FIXED_WORK = 32;
const FEWEST_SAMPLES = 50;
const USUAL_SAMPLES = 2000;
const MOST_SAMPLES = 1_000_000;

export interface OutlookQuery extends RulesetOption {
  id: ParticipantId;
  /** How many make the cut. */
  cut: number;
  seed?: string;
  /** Simulated endings for each outcome. By default up to 2,000, and fewer in a large field. */
  samples?: number;
  /** The share of Matches that are drawn. By default, the Tournament's own so far. */
  drawRate?: number;
}

export interface Prospect {
  /** From 0 to 1. Either end is a promise only together with `certain`. */
  chance: number;
  /** Proved for all Results to come, so long as nobody drops or joins. */
  certain?: Certainty;
  /** How many endings were simulated. Absent where the chance is exact. */
  samples?: number;
}

export interface Outlook extends Record<Outcome, Prospect> {
  /** The Round of the Match in question. With none left it is absent, and the three are alike. */
  round?: number;
}

function checkQuery(
  record: TournamentRecord,
  { cut, samples = 1, drawRate = 0, seed = '' }: OutlookQuery,
): void {
  checkCutSize(cut);
  if (record.cut || (record.system ?? 'swiss') !== 'swiss' || record.swissRounds === undefined) {
    throw new InvalidArgumentError('an outlook needs a Swiss with "swissRounds", before its cut');
  }
  if (!Number.isInteger(samples) || samples < 1 || samples > MOST_SAMPLES) {
    throw new InvalidArgumentError(
      `"samples" must be from 1 to ${MOST_SAMPLES}, not ${quote(samples)}`,
    );
  }
  if (!(drawRate >= 0 && drawRate <= 1)) {
    throw new InvalidArgumentError(`"drawRate" must be from 0 to 1, not ${quote(drawRate)}`);
  }
  if (typeof seed !== 'string')
    throw new InvalidArgumentError(`"seed" must be text, but is ${quote(seed)}`);
}

function enumerate(question: Question): Prospect {
  const { open, ownMatch, checked } = question;
  const choices = open.map((match) => endingsFor(question, match, match === ownMatch));
  const weights = { in: 0, out: 0 };
  const seen = new Set<Certainty | 'open'>();
  function fillFrom(index: number, weight: number): void {
    if (index === open.length) {
      const { isIn, isFirm } = judge(question, checked);
      weights[isIn ? 'in' : 'out'] += weight;
      seen.add(!isFirm && open.length > 0 ? 'open' : isIn ? 'in' : 'out');
      return;
    }
    for (const ending of choices[index]!) {
      // An ending that is not expected serves only the proof, which may have failed already.
      if (weight * ending.weight === 0 && (seen.size > 1 || seen.has('open'))) continue;
      end(open[index]!, ending);
      fillFrom(index + 1, weight * ending.weight);
    }
  }
  fillFrom(0, 1);
  const chance = weights.in / (weights.in + weights.out);
  const [only] = seen;
  return seen.size === 1 && only !== 'open' ? { chance, certain: only! } : { chance };
}

function playLaterRounds(question: Question, random: Random): CheckedRecord {
  let { checked } = question;
  const { ruleset } = checked;
  for (let r = 0; r < question.later; r++) {
    const field = new Field(checked);
    const { participants, rounds } = field.record;
    const active = field.ranked.filter((p) => !participants[p]!.dropped);
    const round = toSeating(
      field,
      pairSwiss(lineUp(field, active, String(random())), { kicks: 0 }),
    );
    for (const match of round.matches) {
      const isOwn = r === 0 && !question.ownMatch && match.seats.includes(question.id);
      end(match, pick(endingsFor(question, match, isOwn), random));
    }
    checked = checkRecord({ ...field.record, rounds: [...rounds, round] }, { ruleset });
  }
  return checked;
}

function simulate(question: Question, samples: number, random: Random): Prospect {
  const { open, ownMatch } = question;
  const choices = open.map((match) => endingsFor(question, match, match === ownMatch));
  let made = 0;
  for (let sample = 0; sample < samples; sample++) {
    open.forEach((match, index) => end(match, pick(choices[index]!, random)));
    if (judge(question, playLaterRounds(question, random)).isIn) made++;
  }
  return { chance: made / samples, samples };
}

function prospectOf(question: Question, { samples, seed }: OutlookQuery): Prospect {
  const { open, later, ownMatch } = question;
  const { participants, rounds, tableSize, seed: recordSeed } = question.checked.record;
  const certain = provedByPoints(question);
  if (certain) return { chance: certain === 'in' ? 1 : 0, certain };

  const affordable =
    WORK /
    ((participants.length + FIXED_WORK) *
      (rounds.length + later + 1) *
      (1 + PAIRING_WORK * (tableSize - 1) * later));
  const endings = open.reduce(
    (count, match) => count * endingsFor(question, match, match === ownMatch).length,
    1,
  );
  if (later === 0 && endings <= Math.max(FEWEST_SAMPLES, affordable)) return enumerate(question);
  const usual = Math.max(FEWEST_SAMPLES, Math.min(USUAL_SAMPLES, Math.floor(affordable)));
  // The three outcomes draw the same numbers, so that chance alone does not set them apart.
  return simulate(question, samples ?? usual, randomFrom(seed ?? recordSeed, 'outlook'));
}

/** A Participant's chance of the cut after a win, a draw and a loss in their next Swiss Match. */
export function cutOutlook(record: TournamentRecord, query: OutlookQuery): Outlook {
  const original = checkRecord(record, query);
  const me = numberOf(original.numbers, query?.id);
  checkQuery(record, query);
  const { id, cut } = query;
  const { participants } = record;
  const later = Math.max(0, record.swissRounds! - record.rounds.length);
  const isOwnOpen = ({ wins, seats }: Match): boolean => !wins && seats.includes(id);
  const openIn = record.rounds.findLastIndex(({ matches }) => matches.some(isOwnOpen));
  const shared = {
    id,
    cut,
    later,
    rivals: [...participants.keys()].filter((p) => p !== me && !participants[p]!.dropped),
    endings: endingsOf(record, original.ruleset, query.drawRate),
    lot: byLot(record),
  };

  function after(own: Outcome): Prospect {
    if (participants[me]!.dropped) return { chance: 0, certain: 'out' };
    const open: Match[] = [];
    const rounds = record.rounds.map((round) => {
      const matches = round.matches.map((match) => (match.wins ? match : { seats: match.seats }));
      open.push(...matches.filter(({ wins }) => !wins));
      return { ...round, matches };
    });
    const checked = { ...original, record: { ...record, rounds } };
    return prospectOf({ ...shared, checked, open, own, ownMatch: open.findLast(isOwnOpen) }, query);
  }

  const win = after('win');
  if (openIn < 0 && later === 0) return { win, draw: win, loss: win };
  return {
    round: openIn < 0 ? record.rounds.length + 1 : openIn + 1,
    win,
    draw: after('draw'),
    loss: after('loss'),
  };
}
