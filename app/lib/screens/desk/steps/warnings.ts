// These warnings say what an Organizer should know before the next step.
import { listedIn, outcome } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { namesOf } from '$lib/live/text/names.ts';
import type { DeskPreview } from '$protocol/answers.ts';
import { currentPhase } from '$view/plan.ts';
import { roundsIn } from '$view/progress.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { repairableRound } from '../repair/needs.ts';

/** Says who has left and who has come since the preview was paired. */
export function staleText(
  live: LiveTournament,
  { gone, missing }: NonNullable<DeskPreview['stale']>,
): string {
  const out = gone.length > 0 ? m.desk_stale_gone({ names: namesOf(live, gone) }) : '';
  const added = missing.length > 0 ? m.desk_stale_missing({ names: namesOf(live, missing) }) : '';
  return `${out} ${added}`;
}

/** Nobody wins a drawn pod, and in a Top cut somebody advances from it all the same. */
export function drawnPodsText(live: LiveTournament, isFinal: boolean): string | undefined {
  const played = roundsIn(live.view, currentPhase(live.view));
  const slots = live.brackets.flatMap(({ rounds }) => rounds[played.length - 1]?.slots ?? []);
  const drawn = played.at(-1)?.matches.filter((match) => outcome(match)?.includes('draw')) ?? [];
  const ids = slots.flatMap(({ winner }) =>
    winner && drawn.some(({ seats }) => seats.includes(winner)) ? winner : [],
  );
  if (ids.length === 0) return undefined;
  return (isFinal ? m.desk_champion_by_seed : m.desk_advances_by_seed)({
    names: namesOf(live, ids),
  });
}

/**
 * Ids rise in the order of entry, so a higher id means a player who came after everybody who was
 * paired.
 */
export function unpaidLatecomersText(
  live: LiveTournament,
  { facts }: LiveDesk,
): string | undefined {
  const round = facts.unpaid.length > 0 && repairableRound(live.view);
  if (!round) return undefined;
  const last = Math.max(...listedIn(round).map(Number));
  const ids = facts.unpaid.filter((id) => Number(id) > last);
  return ids.length > 0 ? m.desk_left_out_unpaid({ names: namesOf(live, ids) }) : undefined;
}
