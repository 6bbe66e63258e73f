import {
  reviewPairing,
  type ParticipantId,
  type PairingNote,
  type TournamentRecord,
} from '../../engine/index.ts';
import type { Desk, DeskPreview, DeskRepair } from '../protocol/answers.ts';
import type { NumberedTables, TournamentEvent } from '../protocol/events.ts';
import { isOver, runningRound } from '../protocol/progress.ts';
import type { Stage } from '../protocol/view.ts';
import { recordBefore } from './decide/pairing.ts';
import { resultsSetAside, roundFrom } from './decide/set-aside.ts';
import { assigned, nextStage, obstacleTo, seedsNow, sittingOut, unpaid } from './field.ts';
import { staleness } from './proposals.ts';
import { numberPreview, playersOf } from './numbering.ts';
import { beforeLatestRound, isRepairStale, movablePart, movedBy, withoutPlace } from './repair.ts';
import type { Preview, Tournament } from './state.ts';

/** The engine counts tables by their place in the list. */
const notesOn = (record: TournamentRecord, { matches, byes }: NumberedTables): PairingNote[] =>
  reviewPairing(record, { matches, byes }).map((note) =>
    note.table ? { ...note, table: matches[note.table - 1]?.table } : note,
  );

function fateOfResults(
  tournament: Tournament,
  numbered: NumberedTables & { stage: Stage },
): Pick<DeskPreview, 'returning' | 'lost'> {
  const earlier = resultsSetAside(tournament);
  const back =
    earlier.length > 0 ? roundFrom(tournament, numbered).matches.filter(({ wins }) => wins) : [];
  const isBack = new Set(back.map(playersOf));
  return {
    returning: back.map(({ table }) => table),
    lost: earlier.filter((match) => !isBack.has(playersOf(match))).map(({ seats }) => ({ seats })),
  };
}

function deskPreview(tournament: Tournament, preview: Preview): DeskPreview {
  const stale = staleness(tournament, preview);
  const { revision, stage, byes, cutSeeds, resultsChanged } = preview;
  const matches = numberPreview(tournament, preview);
  const numbered = { revision, stage, matches, byes, cutSeeds, resultsChanged };
  const notes = stale ? [] : notesOn(recordBefore(tournament, preview.cutSeeds), numbered);
  const round = tournament.view.rounds.length + 1;
  const isWorthKeeping = preview.isEdited || preview.keepsTables;
  return {
    ...numbered,
    round,
    stale,
    notes,
    isWorthKeeping,
    ...fateOfResults(tournament, numbered),
  };
}

function deskRepair(tournament: Tournament): DeskRepair | null {
  const [repair, round] = [tournament.repair, runningRound(tournament.view)];
  if (!repair || !round) return null;
  const stale = isRepairStale(tournament, round, repair);
  const notes = stale ? [] : notesOn(recordBefore(beforeLatestRound(tournament), null), repair);
  return { ...repair, stale, notes, moved: movedBy(movablePart(tournament, round), repair) };
}

function selfJoined({ entries }: Tournament): ParticipantId[][] {
  const byNetwork: Record<string, ParticipantId[]> = {};
  for (const [id, { network }] of Object.entries(entries)) {
    if (network) (byNetwork[network] ??= []).push(id);
  }
  return Object.values(byNetwork).sort((a, b) => b.length - a.length);
}

export function deskOf(tournament: Tournament, venuePath: string): Desk {
  const { view, preview, entries, claims } = tournament;
  const stage = isOver(view) ? null : nextStage(tournament);
  const opensCut = stage === 'cut' && !view.cutSeeds && !runningRound(view);
  return {
    version: view.version,
    preview: preview && deskPreview(tournament, preview),
    nextStage: stage,
    obstacle: stage && obstacleTo(tournament, stage),
    cutSeeds: opensCut ? seedsNow(tournament) : null,
    given: { byes: assigned(tournament, 'bye'), losses: assigned(tournament, 'loss') },
    finishedEarly: tournament.finishedEarly,
    unpaid: unpaid(tournament),
    sittingOut: sittingOut(tournament),
    guestsWithPhone: Object.keys(entries).filter((id) => entries[id]?.hasPhone),
    selfJoined: selfJoined(tournament),
    claims: Object.entries(claims)
      .filter(([, { state }]) => state === 'open')
      .map(([id, { participant, code }]) => ({ id: Number(id), participant, code })),
    repair: deskRepair(tournament),
    ...withoutPlace(tournament),
    playingOn: tournament.playingOn,
    corrected: tournament.corrected,
    assigned: Object.entries(entries).flatMap(([participant, { assigned = {} }]) =>
      Object.entries(assigned).map(([round, outcome]) => ({
        participant,
        round: Number(round),
        outcome,
      })),
    ),
    fixedTables: Object.fromEntries(
      Object.entries(entries).flatMap(([id, { table }]) => (table ? [[id, table]] : [])),
    ),
    judges: tournament.judges.map(({ username }) => username),
    coOrganizers: tournament.coOrganizers.map(({ username }) => username),
    handoverTo: tournament.handoverTo?.username ?? null,
    venuePath,
  };
}

/** False after a Result in the running Round, which the desk learns from the view alone. */
export function mayChangeDesk(
  before: Tournament,
  after: Tournament,
  events: TournamentEvent[],
): boolean {
  const differs = <Whole extends object>(a: Whole, b: Whole, ignored: string[]): boolean =>
    Object.keys(b).some(
      (key) => !ignored.includes(key) && a[key as keyof Whole] !== b[key as keyof Whole],
    );
  return (
    // Its Match may have to move again, from a skipped table or to a fixed one.
    events.some(({ type }) => type === 'resultCleared') ||
    differs(before, after, ['view']) ||
    differs(before.view, after.view, ['version', 'rounds', 'clock', 'extensions', 'judgeCalls']) ||
    before.view.rounds.at(-1)?.status !== after.view.rounds.at(-1)?.status ||
    ((after.repair !== null || !runningRound(after.view)) &&
      before.view.rounds !== after.view.rounds)
  );
}
