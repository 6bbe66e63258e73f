import type { ParticipantId } from '$engine';
import type { DeskPreview } from '$protocol/answers.ts';
import type { TournamentView } from '$protocol/view.ts';
import { draftUnderWay, isDraft } from '$view/drafts.ts';

export interface Seating {
  phase: number;
  pools: ParticipantId[][];
  isPosted: boolean;
}

/** Returns the pods of a draft that has had no Round, whether they are in preview or posted. */
export function seatingOf(view: TournamentView, preview: DeskPreview | null): Seating | undefined {
  const phase = draftUnderWay(view);
  if (phase !== undefined) return { phase, pools: view.openings[phase]!.pools!, isPosted: true };
  return preview?.opening?.pools && isDraft(view, preview.phase)
    ? { phase: preview.phase, pools: preview.opening.pools, isPosted: false }
    : undefined;
}
