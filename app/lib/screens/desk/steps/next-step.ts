import type { Desk, DeskPreview } from '$protocol/answers.ts';
import { isOver, runningRound } from '$view/progress.ts';
import type { TournamentView } from '$protocol/view.ts';
import { isByPoints } from '$view/plan.ts';

/** A Step is the one thing to do now. `round` is the Round that it is about. */
export type Step = { round: number } & (
  | { kind: 'add-players' | 'collect-fees' | 'too-few' | 'start-clock' | 'cancelled' | 'finished' }
  | { kind: 'check-in' }
  | { kind: 'pair' | 'enter'; phase: number }
  | { kind: 'start' | 'repair'; preview: DeskPreview }
  | { kind: 'results' | 'disputes'; tables: number[] }
  | { kind: 'end'; next: number | null }
);

const activeIn = ({ participants }: TournamentView): number =>
  participants.filter(({ dropped }) => !dropped).length;

/** The desk can be a moment older than the view, and its preview a Round that has started. */
export const previewOf = (view: TournamentView, { preview }: Desk): DeskPreview | null =>
  preview?.round === view.rounds.length + 1 && !runningRound(view) && !isOver(view)
    ? preview
    : null;

/** Returns the step that would fix a field that the server will not pair. */
function remedy(
  view: TournamentView,
  desk: Desk,
): 'add-players' | 'check-in' | 'collect-fees' | 'too-few' {
  const { obstacle, unpaid, sittingOut, given } = desk;
  const active = activeIn(view);
  const lacksPlayers =
    obstacle === 'absent-in-fixed-field' || active - desk.notCheckedIn.length < 2;
  if (active >= 2 && lacksPlayers) return 'check-in';
  const lacksFees = obstacle === 'unpaid-in-fixed-field' || active - unpaid.length < 2;
  if (active >= 2 && lacksFees) return 'collect-fees';
  const away = sittingOut.length + given.byes.length + given.losses.length;
  return view.rounds.length === 0 && away === 0 ? 'add-players' : 'too-few';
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
    if (tables.length === 0) return { kind: 'end', round: latest, next: desk.nextPhase };
    if (disputed.length > 0) return { kind: 'disputes', round: latest, tables };
    if (view.clock && 'heldMs' in view.clock) return { kind: 'start-clock', round: latest };
    return { kind: 'results', round: latest, tables };
  }

  const round = latest + 1;
  const phase = desk.nextPhase ?? 0;
  const preview = previewOf(view, desk);
  const isNew = !preview && desk.setAside.inNextRound === 0;
  const onPaper = paperRound === round || (view.settings.mode === 'afterwards' && isNew);
  // Whoever played on paper has played, whether or not they were due.
  const takesAnybody = onPaper && isByPoints(view, phase) && activeIn(view) >= 2;
  if (desk.obstacle && !takesAnybody) return { kind: remedy(view, desk), round };
  if (onPaper) return { kind: 'enter', round, phase };
  if (!preview) return { kind: 'pair', round, phase };
  return { kind: preview.stale ? 'repair' : 'start', round, preview };
}
