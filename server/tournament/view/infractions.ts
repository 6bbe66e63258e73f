// These are each Game's infractions, with its policy's penalty by default and for a repeat. The
// server takes any text as an infraction, so this only decides what a Judge is offered.
import type { GameId } from '../../../engine/index.ts';
import { PENALTY_KINDS, type Penalty, type PenaltyKind } from '../../protocol/judging.ts';
import { nameKey } from './names.ts';

interface Upgrade {
  /** The upgrade is due from this offence on, counting from 1. */
  from: number;
  to: PenaltyKind;
  /** The count starts again on each day of the event. */
  daily?: boolean;
}

export interface Infraction {
  /** The name is the policy's English one, and is what a Penalty stores. */
  name: string;
  category: string;
  penalty: PenaltyKind;
  upgrade?: Upgrade;
}

type Row = [name: string, penalty: PenaltyKind, upgrade?: Upgrade];

const listed = (category: string, rows: Row[]): Infraction[] =>
  rows.map(([name, penalty, upgrade]) => ({ name, category, penalty, upgrade }));

/** These infractions are told apart only by their grade, as in "Gameplay – Minor". */
const graded = (category: string, rows: Row[]): Infraction[] =>
  listed(category, rows).map((one) => ({ ...one, name: `${category} – ${one.name}` }));

const THIRD_OF_DAY: Upgrade = { from: 3, to: 'game-loss', daily: true };
const SECOND_OF_DAY: Upgrade = { from: 2, to: 'game-loss', daily: true };
const second = (to: PenaltyKind): Upgrade => ({ from: 2, to });

const MAGIC = [
  ...listed('Game Play Error', [
    ['Game Rule Violation', 'warning', THIRD_OF_DAY],
    ['Failure to Maintain Game State', 'warning'],
    ['Missed Trigger', 'warning', THIRD_OF_DAY],
    ['Looking at Extra Cards', 'warning', THIRD_OF_DAY],
    ['Hidden Card Error', 'warning', THIRD_OF_DAY],
    ['Mulligan Procedure Error', 'warning', THIRD_OF_DAY],
  ]),
  ...listed('Tournament Error', [
    ['Tardiness', 'game-loss'],
    ['Slow Play', 'warning', SECOND_OF_DAY],
    ['Decklist Problem', 'game-loss'],
    ['Deck Problem', 'warning', SECOND_OF_DAY],
    ['Marked Cards', 'warning', SECOND_OF_DAY],
    ['Insufficient Shuffling', 'warning', SECOND_OF_DAY],
    ['Communication Policy Violation', 'warning', SECOND_OF_DAY],
    ['Limited Procedure Violation', 'warning', SECOND_OF_DAY],
    ['Outside Assistance', 'match-loss'],
  ]),
  ...graded('Unsporting Conduct', [
    ['Minor', 'warning', second('game-loss')],
    ['Major', 'match-loss', second('disqualification')],
  ]),
  ...listed('Unsporting Conduct', [
    ['Improperly Determining a Winner', 'match-loss'],
    ['Bribery and Wagering', 'match-loss'],
    ['Aggressive Behavior', 'disqualification'],
    ['Theft of Tournament Material', 'disqualification'],
    ['Stalling', 'disqualification'],
    ['Cheating', 'disqualification'],
  ]),
];

const severities = (...penalties: (PenaltyKind | undefined)[]): Row[] =>
  ['Minor', 'Major', 'Severe'].flatMap((grade, i): Row[] =>
    penalties[i] ? [[grade, penalties[i]]] : [],
  );

const POKEMON = [
  ...graded('Gameplay Error', severities('warning', 'double-prize', 'game-loss')),
  ...graded('Procedural Error', severities('caution', 'warning', 'game-loss')),
  ...graded('Deck Legality', severities('warning', 'game-loss', 'disqualification')),
  ...graded('Pace of Play', severities('warning', undefined, 'double-prize')),
  ...graded('Tardiness', severities('warning', 'game-loss', 'match-loss')),
  ...graded('Unsporting Conduct', severities('warning', 'match-loss', 'disqualification')),
];

const MINOR: Row = ['Minor', 'warning', second('game-loss')];
const MAJOR: Row = ['Major', 'game-loss', second('match-loss')];
const STRICT: Row = ['Strict', 'match-loss'];

const YUGIOH = [
  ...graded('Procedural Error', [MINOR, MAJOR, STRICT]),
  ...graded('Tardiness', [MAJOR, STRICT]),
  ...graded('Deck Error', [MINOR, MAJOR]),
  ...graded('Drawing Extra Cards', [MINOR, MAJOR]),
  ...graded('Marked Cards', [MINOR, MAJOR, STRICT]),
  ...graded('Slow Play', [MINOR]),
  ...graded('Unsporting Conduct', [
    MINOR,
    MAJOR,
    ['Severe', 'disqualification'],
    ['Cheating', 'disqualification'],
  ]),
];

/** This list follows no publisher's policy, and so proposes no upgrade. */
const GENERAL = [
  ...listed('Game Play Error', [
    ['Game Rule Violation', 'warning'],
    ['Looking at Extra Cards', 'warning'],
  ]),
  ...listed('Tournament Error', [
    ['Tardiness', 'game-loss'],
    ['Slow Play', 'warning'],
    ['Decklist Problem', 'game-loss'],
    ['Marked Cards', 'warning'],
  ]),
  ...graded('Unsporting Conduct', severities('warning', 'match-loss', 'disqualification')),
  ...listed('Unsporting Conduct', [['Cheating', 'disqualification']]),
];

export interface Policy {
  kinds: readonly PenaltyKind[];
  infractions: Infraction[];
}

const COMMON: PenaltyKind[] = ['warning', 'game-loss', 'match-loss', 'disqualification'];

export const POLICIES: Record<GameId, Policy> = {
  magic: { kinds: COMMON, infractions: MAGIC },
  pokemon: { kinds: PENALTY_KINDS, infractions: POKEMON },
  yugioh: { kinds: COMMON, infractions: YUGIOH },
  lorcana: { kinds: ['caution', ...COMMON], infractions: GENERAL },
  other: { kinds: ['caution', ...COMMON], infractions: GENERAL },
};

/** A program or a Judge may type a hyphen or a comma for the dash. */
const keyOf = (infraction: string): string =>
  nameKey(infraction.replace(/\s*[,:\p{Pd}]\s*/gu, ' '));

export const isSameInfraction = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

export const infractionNamed = (game: GameId, text: string): Infraction | undefined =>
  POLICIES[game].infractions.find(({ name }) => isSameInfraction(name, text));

/** An evening that runs past midnight is still one day. */
const DAY_STARTS_MS = 5 * 3_600_000;

const dayOf = (time: number, timeZone: string): string =>
  new Intl.DateTimeFormat('en', { timeZone }).format(time - DAY_STARTS_MS);

/**
 * Returns the upgrade that one more of this infraction calls for, with the number of that offence.
 * `earlier` holds the player's penalties so far.
 */
export function upgradeFor(
  { name, upgrade }: Infraction,
  earlier: Penalty[],
  { now, timeZone }: { now: number; timeZone: string },
): { to: PenaltyKind; offence: number } | undefined {
  if (!upgrade) return undefined;
  const counted = earlier.filter(
    ({ infraction, at }) =>
      isSameInfraction(infraction, name) &&
      (!upgrade.daily || dayOf(at, timeZone) === dayOf(now, timeZone)),
  );
  const offence = counted.length + 1;
  return offence >= upgrade.from ? { to: upgrade.to, offence } : undefined;
}
