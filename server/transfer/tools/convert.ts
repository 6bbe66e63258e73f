// This file turns what the other programs' files have in common into Tablecall's own format.
import type { ParticipantId, Result } from '../../../engine/index.ts';
import { digest } from '../../platform/digest.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { defaultBestOf } from '../../tournament/view/settings.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { ImportedTournament } from '../../protocol/transfer.ts';
import {
  FORMAT,
  parseFile,
  refuseValue,
  type FileMatch,
  type FileRound,
  type TournamentFile,
} from '../format.ts';
import { withPlan } from './plan.ts';

/** Players go by the program's own ids. Those are membership numbers, and are not kept. */
export interface ToolPlayer {
  key: string;
  name: string;
  dropped: boolean;
  disqualified?: boolean;
  division?: string;
}

export interface ToolPairing {
  round: number;
  inCut: boolean;
  table?: number;
  keys: string[];
  /** The outcome is absent while the Match is open. The `forfeits` of a Result are keys too. */
  outcome?: Result | 'bye' | 'loss';
}

export interface ToolEvent {
  settings: Pick<Settings, 'name' | 'ruleset' | 'location'> & Partial<Settings>;
  players: ToolPlayer[];
  /** These players registered but have no part in the event. */
  absent?: ToolPlayer[];
  pairings: ToolPairing[];
  finished: boolean;
  /** The Swiss Rounds are played in flights of these keys. An empty list leaves them to the turnout. */
  flights?: string[][];
  /** Not every Division gets the whole of the planned cut. */
  byAttendance?: boolean;
}

export interface Converted extends Pick<ImportedTournament, 'checkPlan' | 'playersLeftOut'> {
  file: TournamentFile;
}

const KEY_LENGTH = 40;

export const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const shortened = (text: string, length: number): string =>
  tidy(text)
    .slice(0, length)
    .replace(/\p{Cs}$/u, '');

function idsByKey(players: ToolPlayer[]): Map<string, ParticipantId> {
  const ids = new Map<string, ParticipantId>();
  for (const { key } of players) {
    if (ids.has(key)) refuse('import-id-twice', { id: shortened(key, KEY_LENGTH) });
    ids.set(key, String(ids.size + 1));
  }
  return ids;
}

function byRound(pairings: ToolPairing[]): ToolPairing[][] {
  const rounds: ToolPairing[][] = [];
  for (const pairing of pairings) {
    const { round } = pairing;
    if (!Number.isInteger(round) || round < 1 || round > LIMITS.rounds) {
      refuseValue('round', `${round} is not a Round from 1 to ${LIMITS.rounds}`);
    }
    (rounds[round - 1] ??= []).push(pairing);
  }
  return Array.from(
    rounds,
    (round, i) => round ?? refuse('import-round-missing', { round: i + 1 }),
  );
}

function roundOf(
  pairings: ToolPairing[],
  ids: Map<string, ParticipantId>,
  bestOf: FileRound['bestOf'],
): FileRound {
  const { round } = pairings[0]!;
  const idOf = (key: string): ParticipantId =>
    ids.get(key) ?? refuse('import-unknown-player', { round, id: shortened(key, KEY_LENGTH) });
  const given = (wanted: 'bye' | 'loss'): ParticipantId[] =>
    pairings.flatMap(({ keys, outcome }) => (outcome === wanted ? keys.map(idOf) : []));

  const played = pairings.filter(({ outcome }) => typeof outcome !== 'string');
  const tables = new Set(played.map(({ table }) => table).filter(Boolean));
  const matches = played.map(({ table, keys, outcome }, i): FileMatch => {
    const result = outcome as Result | undefined;
    return {
      table: table && tables.size === played.length ? table : i + 1,
      seats: keys.map(idOf),
      result: result && { ...result, forfeits: result.forfeits?.map(idOf) },
    };
  });
  const stage = pairings.some(({ inCut }) => inCut) ? 'cut' : 'main';
  return { stage, bestOf, matches, byes: given('bye'), losses: given('loss') };
}

export function convert({
  settings,
  pairings,
  finished,
  absent = [],
  flights,
  byAttendance,
  ...event
}: ToolEvent): Converted {
  const players = event.players.filter(({ dropped }) => pairings.length > 0 || !dropped);
  if (players.length === 0) refuse('import-no-players');
  const ids = idsByKey(players);
  const bestOf = settings.bestOf ?? defaultBestOf(settings.ruleset);
  const rounds = byRound(pairings).map((round) => roundOf(round, ids, bestOf));

  const last = rounds.at(-1);
  const isPlayed = last?.matches.every(({ result }) => result) ?? false;
  const isOver = finished && isPlayed;
  // A Swiss Round stays open, as ending it could finish an event whose plan the file does not give.
  if (last) last.running = !isOver && !(isPlayed && last.stage === 'cut');
  const planned = settings.swissRounds ? Math.max(settings.swissRounds, rounds.length) : null;

  const file: TournamentFile = {
    format: FORMAT,
    version: 1,
    status: isOver ? 'finished' : 'open',
    // The seed comes from the content, so that the same file always settles its exact ties the same
    // way.
    seed: digest([...ids.keys()].join()).slice(0, 16),
    settings: {
      ...settings,
      name: shortened(settings.name, LIMITS.nameLength) || 'Tournament',
      location: shortened(settings.location, LIMITS.locationLength),
      tableSize: 2,
      swissRounds: planned,
    },
    participants: players.map(({ name, dropped, disqualified, division }, i) => ({
      id: String(i + 1),
      name: tidy(name) || `#${i + 1}`,
      dropped,
      ...(disqualified && { disqualified }),
      ...(division && { division }),
    })),
    rounds,
  };
  const whole = withPlan(file, {
    flights: flights?.map((keys) => keys.flatMap((key) => ids.get(key) ?? [])),
    byAttendance,
  });
  const checkPlan = (last?.running && last.stage === 'main') || undefined;
  const names = absent.map(({ name }) => shortened(name, LIMITS.nameLength));
  const playersLeftOut = names.length > 0 ? names : undefined;
  return { file: parseFile(whole), checkPlan, playersLeftOut };
}
