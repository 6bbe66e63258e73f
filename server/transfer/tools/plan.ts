// The other programs' files hold Rounds but no plan, so the Phases are read from what was played.
import {
  byDivision,
  listedIn,
  outcome,
  standings,
  suggestStructure,
  type ParticipantId,
} from '../../../engine/index.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { PhaseSettings } from '../../protocol/settings.ts';
import type { StoredOpening } from '../../tournament/stored.ts';
import { recordOf } from '../../tournament/view/record.ts';
import { parseFile, type FileRound, type TournamentFile } from '../format.ts';
import { pastOf } from '../history.ts';

export interface Hints {
  /** The Swiss Rounds are played in these flights. An empty list leaves them to the turnout. */
  flights?: ParticipantId[][];
  /** Not every Division gets the whole of the planned cut. */
  byAttendance?: boolean;
}

/** Tells whether two who have lost in a bracket meet in its next Round. */
const hasThirdPlace = (rounds: FileRound[]): boolean =>
  rounds.slice(1).some(({ matches }, before) => {
    const losers = new Set(
      rounds[before]!.matches.flatMap(({ seats, result }) =>
        seats.filter((_, seat) => outcome({ seats, ...result })?.[seat] === 'loss'),
      ),
    );
    return matches.length > 1 && matches.some(({ seats }) => seats.every((id) => losers.has(id)));
  });

const thirdPlaceIn = (rounds: FileRound[]): { thirdPlace?: true } =>
  hasThirdPlace(rounds) ? { thirdPlace: true } : {};

const byTheirDivision = (file: TournamentFile, ids: ParticipantId[]): ParticipantId[][] =>
  byDivision({ ...file, divisions: file.settings.divisions }, ids, (id) => id).map(
    ({ members }) => members,
  );

const poolsIfMany = (pools: ParticipantId[][]): Pick<StoredOpening, 'pools'> =>
  pools.length > 1 ? { pools } : {};

/** Only what the flat settings cannot say makes a list of Phases. */
function withPhases(
  file: TournamentFile,
  phases: PhaseSettings[],
  openings: StoredOpening[],
): TournamentFile {
  const [first, { entry } = { entry: undefined }] = phases;
  const isPlain = phases.every(
    (phase) => !phase.pools && !phase.thirdPlace && !(phase.entry && 'byAttendance' in phase.entry),
  );
  const plan = isPlain
    ? {
        system: first!.system,
        swissRounds: first!.rounds ?? null,
        cutSize: entry && 'top' in entry ? entry.top : 0,
      }
    : { phases };
  return { ...file, settings: { ...file.settings, ...plan }, openings };
}

function asElimination(file: TournamentFile): TournamentFile {
  const rounds = file.rounds.map((round): FileRound => ({ ...round, stage: 'main' }));
  const pools = poolsIfMany(byTheirDivision(file, listedIn(rounds[0]!)));
  const phase = { system: 'single-elimination', ...thirdPlaceIn(rounds) } as const;
  return withPhases({ ...file, rounds }, [phase], [{ after: 0, ...pools }]);
}

/** A flight has played all its Rounds once the Swiss is over, and until then gets the usual number. */
function firstOpening(
  { settings: { ruleset } }: TournamentFile,
  swiss: FileRound[],
  isOver: boolean,
  pools: ParticipantId[][] = [],
): StoredOpening {
  if (pools.length < 2) return { after: 0 };
  const listed = swiss.map((round) => new Set(listedIn(round)));
  const lengths = pools.map((ids) => {
    const played = listed.findLastIndex((round) => ids.some((id) => round.has(id))) + 1;
    const usual = suggestStructure({ ruleset, tableSize: 2, participants: ids.length }).rounds;
    return Math.max(played, isOver ? 1 : usual);
  });
  const most = Math.max(...lengths);
  return { after: 0, pools, poolRounds: lengths.map((rounds) => (rounds < most ? rounds : null)) };
}

/** The programs do not all store seeds, so those in the cut are seeded by the Swiss standings. */
function seedsOf(swiss: TournamentFile, opener: FileRound): ParticipantId[][] {
  const inCut = new Set(listedIn(opener));
  // The standings are taken at the end of the Swiss, when nobody in the cut had left yet.
  const participants = swiss.participants.map((one) =>
    inCut.has(one.id) ? { ...one, dropped: false, disqualified: false } : one,
  );
  const file = parseFile({ ...swiss, status: 'open', participants });
  const { view } = pastOf(file, { id: '', owner: { id: '', username: '' } }).tournament;
  const seeds = standings(recordOf(view)).flatMap(({ id }) => (inCut.has(id) ? id : []));
  return byTheirDivision(swiss, seeds);
}

/** Returns the file with the Phases and Openings that its Rounds and its flat settings call for. */
export function withPlan(file: TournamentFile, { flights, byAttendance }: Hints): TournamentFile {
  const opensCut = file.rounds.findIndex(({ stage }) => stage === 'cut');
  if (opensCut === 0) return asElimination(file);
  const swiss = opensCut < 0 ? file.rounds : file.rounds.slice(0, opensCut);
  const isOver = opensCut > 0 || file.status === 'finished';
  const rounds = isOver ? swiss.length : file.settings.swissRounds;
  const first: PhaseSettings = {
    system: 'swiss',
    ...(rounds && { rounds }),
    ...(flights && { pools: 'flights' }),
  };
  const cutOf = (top: number): PhaseSettings => ({
    system: 'single-elimination',
    entry: { top, ...(byAttendance && { byAttendance }) },
  });
  const openings = swiss.length > 0 ? [firstOpening(file, swiss, isOver, flights)] : [];
  if (opensCut < 0) {
    const size = isOver ? 0 : file.settings.cutSize;
    return withPhases(file, size ? [first, cutOf(size)] : [first], openings);
  }

  const cut = file.rounds.slice(opensCut);
  const seeds = seedsOf(withPhases({ ...file, rounds: swiss }, [first], openings), cut[0]!);
  const size = Math.max(2, ...seeds.map(({ length }) => length));
  if (size > LIMITS.cutSize) refuse('import-impossible-cut', { round: opensCut + 1 });
  return withPhases(
    file,
    [first, { ...cutOf(size), ...thirdPlaceIn(cut) }],
    [...openings, { after: opensCut, entrants: seeds.flat(), ...poolsIfMany(seeds) }],
  );
}
