import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { stageName } from '$lib/live/text/stages.ts';
import type { BracketStage } from '$protocol/views.ts';
import { isElimination, phaseAt } from '$view/plan.ts';
import { roundsIn } from '$view/progress.ts';
import { commonStages } from '$view/stages.ts';

const FINAL: BracketStage = { kind: 'knockout', after: 0 };

function phraseOf(stage: BracketStage, tableSize: number): string | undefined {
  if (stage.kind === 'final') return m.stage_grand_final_phrase();
  if (stage.kind === 'reset') return m.stage_reset_phrase();
  if (stage.kind !== 'knockout') return undefined;
  const phrases = [m.desk_final_phrase, m.desk_semifinals_phrase, m.desk_quarterfinals_phrase];
  return phrases[stage.after]?.() ?? m.floor_last_phrase({ count: tableSize ** (stage.after + 1) });
}

/** Names the next Round to start, both as a title and as part of a sentence. */
export function comingRound(
  live: LiveTournament,
  phase: number,
): { title: string; phrase: string } {
  const { view } = live;
  const { rounds, settings, openings } = view;
  const round = rounds.length + 1;
  const numbered = { title: m.round_n({ round }), phrase: m.desk_round_phrase({ round }) };
  if (!isElimination(view, phase)) return numbered;
  const { cutSize: size, tableSize, divisions } = settings;
  const { stage: kind } = phaseAt(view, phase);
  const opensCut = kind === 'cut' && !openings[phase];
  // The size of a cut by points, or of each Division's, is not among the settings.
  if (opensCut && (size === 0 || divisions.length > 0))
    return { title: m.top_cut(), phrase: m.stage_cuts_phrase() };
  if (opensCut && size > tableSize)
    return { title: m.top_n({ size }), phrase: m.desk_cut_phrase({ size }) };

  const played = roundsIn(view, phase).length;
  const stage = opensCut ? FINAL : commonStages(live.brackets, tableSize)[played];
  const inCut = { round: played + 1 };
  const { title, phrase } =
    kind === 'cut'
      ? { title: m.stage_cut_round(inCut), phrase: m.stage_cut_round_phrase(inCut) }
      : numbered;
  return {
    title: stage ? stageName(stage, tableSize) : title,
    phrase: (stage && phraseOf(stage, tableSize)) ?? phrase,
  };
}
