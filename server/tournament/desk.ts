import { reviewPairing } from '../../engine/index.ts';
import type { Desk, DeskPreview } from '../protocol/answers.ts';
import { isOver } from '../protocol/progress.ts';
import { recordBefore } from './decide/pairing.ts';
import { nextStage, sittingOut, staleness, unpaid } from './field.ts';
import type { Preview, Tournament } from './state.ts';

function deskPreview(tournament: Tournament, preview: Preview): DeskPreview {
  const stale = staleness(tournament, preview);
  const notes = stale ? [] : reviewPairing(recordBefore(tournament, preview.cutSeeds), preview);
  return { ...preview, round: tournament.view.rounds.length + 1, stale, notes };
}

export function deskOf(tournament: Tournament, venuePath: string): Desk {
  const { view, preview, entries, claims } = tournament;
  return {
    version: view.version,
    preview: preview && deskPreview(tournament, preview),
    nextStage: isOver(view) ? null : nextStage(tournament),
    finishedEarly: tournament.finishedEarly,
    unpaid: unpaid(tournament),
    sittingOut: sittingOut(tournament),
    guestsWithPhone: Object.keys(entries).filter((id) => entries[id]?.hasPhone),
    claims: Object.entries(claims)
      .filter(([, { state }]) => state === 'open')
      .map(([id, { participant, code }]) => ({ id: Number(id), participant, code })),
    coOrganizers: tournament.coOrganizers.map(({ username }) => username),
    handoverTo: tournament.handoverTo?.username ?? null,
    venuePath,
  };
}

/** False after a Result in the running Round, which the desk learns from the view alone. */
export function mayChangeDesk(before: Tournament, after: Tournament): boolean {
  const differs = <Whole extends object>(a: Whole, b: Whole, ignored: string[]): boolean =>
    Object.keys(b).some(
      (key) => !ignored.includes(key) && a[key as keyof Whole] !== b[key as keyof Whole],
    );
  return (
    differs(before, after, ['view']) ||
    differs(before.view, after.view, ['version', 'rounds', 'clock']) ||
    before.view.rounds.at(-1)?.status !== after.view.rounds.at(-1)?.status ||
    (after.preview !== null && before.view.rounds !== after.view.rounds)
  );
}
