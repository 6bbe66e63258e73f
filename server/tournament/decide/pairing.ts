import {
  listedIn,
  pairNextRound,
  repairPairing,
  type ParticipantId,
  type TournamentRecord,
} from '../../../engine/index.ts';
import type { EventOf, Proposal, Tables } from '../../protocol/events.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { isDrawn, plannedRounds, recordOf } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Stage } from '../../protocol/view.ts';
import { absent, nextStage, obstacleTo, seedsNow, unpaid } from '../field.ts';
import { difference, expectedAt, playedBeforeDrop } from '../proposals.ts';
import type { Tournament } from '../state.ts';
import { naming, requireNotOver, type Deciders } from './context.ts';
import { requireBetweenRounds, requirePreview } from './current-round.ts';

const tablesOf = ({ matches, byes }: Tables): Tables => ({
  matches: matches.map(({ seats }) => ({ seats })),
  byes,
});

/** The record that a proposal for the next Round goes on from. */
export function recordBefore(
  { view }: Tournament,
  seeds: ParticipantId[] | null,
): TournamentRecord {
  return { ...recordOf(view), ...(seeds && { cut: { seeds, rounds: [] } }) };
}

export function requireNextStage(tournament: Tournament): Stage {
  requireNotOver(tournament);
  requireBetweenRounds(tournament);
  const { view } = tournament;
  if (Math.max(view.rounds.length + 1, plannedRounds(view)) > LIMITS.rounds) {
    refuse('too-many-rounds', { limit: LIMITS.rounds });
  }
  return nextStage(tournament) ?? refuse('tournament-finished');
}

function requireField(tournament: Tournament, stage: Stage): void {
  const obstacle = obstacleTo(tournament, stage);
  if (obstacle === 'unpaid-in-fixed-field')
    refuse(obstacle, naming(tournament, unpaid(tournament)[0]!));
  if (obstacle) refuse(obstacle);
}

const proposing = (
  { view }: Tournament,
  how: EventOf<'roundPaired'>['how'],
  proposal: Proposal,
): EventOf<'roundPaired'> => ({
  type: 'roundPaired',
  number: view.rounds.length + 1,
  how,
  proposal,
});

export function pairing(tournament: Tournament, seed: string): EventOf<'roundPaired'> {
  const stage = requireNextStage(tournament);
  requireField(tournament, stage);
  const cutSeeds = stage === 'cut' && !tournament.view.cutSeeds ? seedsNow(tournament) : null;

  const options = {
    seed,
    absent: isDrawn(tournament.view.settings, stage) ? absent(tournament) : [],
  };
  const tables = tablesOf(pairNextRound(recordBefore(tournament, cutSeeds), options));
  return { ...proposing(tournament, 'paired', { stage, cutSeeds, ...tables }), seed };
}

/** Refuses tables that no Round can have, whoever is expected at them. */
export function checkTables(tournament: Tournament, tables: Tables): void {
  if (tables.matches.length === 0) refuse('no-matches');
  const oneOnOne = tournament.view.settings.tableSize === 2;
  tables.matches.forEach(({ seats: { length: seats } }, i) => {
    if (oneOnOne && seats !== 2) refuse('wrong-table-size', { table: i + 1, seats });
  });
  const seen = new Set<ParticipantId>();
  for (const id of listedIn(tables)) {
    if (!(id in tournament.entries)) refuse('unknown-participant', { id });
    if (seen.has(id)) refuse('seated-twice', naming(tournament, id));
    seen.add(id);
  }
}

export function requireExactly(tournament: Tournament, tables: Tables, ids: ParticipantId[]): void {
  const { gone: [extra] = [], missing: [missing] = [] } = difference(listedIn(tables), ids) ?? {};
  if (extra) refuse('not-in-round', naming(tournament, extra));
  if (missing) refuse('left-out', naming(tournament, missing));
}

function requireEditable(tournament: Tournament): Proposal {
  const { stage, cutSeeds, matches, byes } = requirePreview(tournament);
  if (stage === 'swiss' && tournament.view.settings.system === 'round-robin') {
    refuse('schedule-is-fixed');
  }
  return { stage, cutSeeds, matches, byes };
}

export const pairingDeciders = {
  pairRound(tournament, { again }, { seed }) {
    const { preview, view } = tournament;
    if (preview && !again) refuse('already-paired', { round: view.rounds.length + 1 });
    return [pairing(tournament, seed)];
  },

  swapInPreview(tournament, { participants }) {
    const listed = listedIn(requireEditable(tournament));
    const stranger = participants.find((id) => !listed.includes(id));
    if (stranger) refuse('not-in-round', naming(tournament, stranger));
    return [{ type: 'previewSwapped', participants }];
  },

  editPreview(tournament, command) {
    const preview = requireEditable(tournament);
    checkTables(tournament, command);
    const expected = isDrawn(tournament.view.settings, preview.stage)
      ? expectedAt(tournament, command)
      : listedIn(preview);
    requireExactly(tournament, command, expected);
    return [proposing(tournament, 'edited', { ...preview, ...tablesOf(command) })];
  },

  repairPreview(tournament, _, { seed }) {
    const preview = requireEditable(tournament);
    if (!isDrawn(tournament.view.settings, preview.stage)) refuse('swiss-only');
    requireField(tournament, preview.stage);
    const locked = playedBeforeDrop(tournament, preview);
    const options = { seed, absent: absent(tournament), locked };
    const tables = tablesOf(repairPairing(recordOf(tournament.view), preview, options));
    return [{ ...proposing(tournament, 'repaired', { ...preview, ...tables }), seed }];
  },

  discardPreview(tournament) {
    requirePreview(tournament);
    return [{ type: 'previewDiscarded' }];
  },
} satisfies Partial<Deciders>;
