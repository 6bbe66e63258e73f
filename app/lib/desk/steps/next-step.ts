import type { Desk, DeskPreview } from '$protocol/answers.ts';
import { isOver, runningRound } from '$protocol/progress.ts';
import type { Stage, TournamentView } from '$protocol/view.ts';

/** The one thing to do now. `round` is the Round that it is about. */
export type Step = { round: number } & (
  | { kind: 'add-players' | 'collect-fees' | 'too-few' | 'start-clock' | 'cancelled' | 'finished' }
  | { kind: 'pair' | 'enter'; stage: Stage }
  | { kind: 'start' | 'repair'; preview: DeskPreview }
  | { kind: 'results' | 'disputes'; tables: number[] }
  | { kind: 'end'; next: Stage | null }
);

/** The desk can be a moment older than the view, and its preview a Round that has started. */
export const previewOf = (view: TournamentView, { preview }: Desk): DeskPreview | null =>
  preview?.round === view.rounds.length + 1 && !runningRound(view) && !isOver(view)
    ? preview
    : null;

/** What keeps the next Round from being paired, if anything. */
function obstacle(
  view: TournamentView,
  desk: Desk,
  stage: Stage,
): 'add-players' | 'collect-fees' | 'too-few' | undefined {
  const isFirst = view.rounds.length === 0;
  const isDrawn = stage === 'swiss' && view.settings.system === 'swiss';
  const opensCut = stage === 'cut' && !view.cutSeeds;
  if (!isFirst && !isDrawn && !opensCut) return undefined;

  const active = view.participants.filter(({ dropped }) => !dropped).length;
  if (active < 2) return isFirst ? 'add-players' : 'too-few';
  if (opensCut) return undefined;
  if (!isDrawn) return desk.unpaid.length > 0 ? 'collect-fees' : undefined;
  if (active - desk.unpaid.length < 2) return 'collect-fees';
  return active - new Set([...desk.unpaid, ...desk.sittingOut]).size < 2 ? 'too-few' : undefined;
}

export function nextStep(view: TournamentView, desk: Desk, paperRound?: number): Step {
  const latest = view.rounds.length;
  if (view.status === 'cancelled' || view.status === 'finished') {
    return { kind: view.status, round: latest };
  }

  const running = runningRound(view);
  if (running) {
    const disputed = running.matches.filter(({ status }) => status === 'disputed');
    const open = running.matches.filter(({ wins }) => !wins);
    const tables = (disputed.length > 0 ? disputed : open).map(({ table }) => table);
    if (tables.length === 0) return { kind: 'end', round: latest, next: desk.nextStage };
    if (disputed.length > 0) return { kind: 'disputes', round: latest, tables };
    if (view.clock && 'heldMs' in view.clock) return { kind: 'start-clock', round: latest };
    return { kind: 'results', round: latest, tables };
  }

  const round = latest + 1;
  const stage = desk.nextStage ?? 'swiss';
  const preview = previewOf(view, desk);
  const onPaper = paperRound === round || (view.settings.mode === 'afterwards' && !preview);
  const blocked = obstacle(view, desk, stage);
  // Whoever played on paper has played, paid or not.
  const feeMatters = !onPaper || view.settings.system !== 'swiss';
  if (blocked && (blocked !== 'collect-fees' || feeMatters)) return { kind: blocked, round };
  if (onPaper) return { kind: 'enter', round, stage };
  if (!preview) return { kind: 'pair', round, stage };
  return { kind: preview.stale ? 'repair' : 'start', round, preview };
}
