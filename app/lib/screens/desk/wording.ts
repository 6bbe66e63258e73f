import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { roundsBeforeBracket } from '$lib/live/text/rounds.ts';
import { stageName } from '$lib/live/text/stages.ts';
import type { BracketStage } from '$protocol/views.ts';
import { isElimination, phaseAt } from '$view/plan.ts';
import { commonStages } from '$view/stages.ts';

/** A Round's name is given both as a title and as part of a sentence. */
export interface RoundName {
  title: string;
  phrase: string;
}

function phraseOf(stage: BracketStage, tableSize: number): string | undefined {
  if (stage.kind === 'final') return m.stage_grand_final_phrase();
  if (stage.kind === 'reset') return m.stage_reset_phrase();
  if (stage.kind !== 'knockout') return undefined;
  const phrases = [m.desk_final_phrase, m.desk_semifinals_phrase, m.desk_quarterfinals_phrase];
  return phrases[stage.after]?.() ?? m.floor_last_phrase({ count: tableSize ** (stage.after + 1) });
}

function numbered(round: number): RoundName {
  return { title: m.round_n({ round }), phrase: m.desk_round_phrase({ round }) };
}

/** Names a Round of the open bracket, which need not have started. */
function bracketRound(live: LiveTournament, round: number, phase: number): RoundName {
  const { view } = live;
  const { tableSize } = view.settings;
  const index = round - roundsBeforeBracket(view) - 1;
  const stage = commonStages(live.brackets, tableSize)[index];
  const inCut = { round: index + 1 };
  const plain =
    phaseAt(view, phase).stage === 'cut'
      ? { title: m.stage_cut_round(inCut), phrase: m.stage_cut_round_phrase(inCut) }
      : numbered(round);
  if (!stage) return plain;
  return { title: stageName(stage, tableSize), phrase: phraseOf(stage, tableSize) ?? plain.phrase };
}

/** Names the next Round to start. */
export function comingRound(live: LiveTournament, phase: number): RoundName {
  const { view } = live;
  const round = view.rounds.length + 1;
  if (!isElimination(view, phase)) return numbered(round);
  if (phaseAt(view, phase).stage !== 'cut' || view.openings[phase])
    return bracketRound(live, round, phase);

  const { cutSize: size, tableSize, divisions } = view.settings;
  // The size of a cut by points, or of each Division's, is not among the settings.
  if (size === 0 || divisions.length > 0)
    return { title: m.top_cut(), phrase: m.stage_cuts_phrase() };
  if (size > tableSize) return { title: m.top_n({ size }), phrase: m.desk_cut_phrase({ size }) };
  return { title: m.final(), phrase: m.desk_final_phrase() };
}

/** Names any Round. One that lies beyond the next has only its number. */
export function anyRound(live: LiveTournament, round: number, nextPhase: number | null): RoundName {
  const { view } = live;
  if (round === view.rounds.length + 1 && nextPhase !== null) return comingRound(live, nextPhase);
  const phase = view.rounds[round - 1]?.phase;
  const isInBracket = phase !== undefined && isElimination(view, phase);
  return isInBracket ? bracketRound(live, round, phase) : numbered(round);
}
