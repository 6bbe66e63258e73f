// These prompts replace the usual ones where the next Round opens a draft or a Day 2.
import { phaseName } from '$lib/live/text/phases.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { DeskPreview } from '$protocol/answers.ts';
import { isDraft } from '$view/drafts.ts';
import { isElimination } from '$view/plan.ts';
import { isSignUpOpen } from '$view/progress.ts';
import { comingDay } from '../day-two/coming-day.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { finishing, sending, type Prompt } from './choices.ts';
import { staleText } from './warnings.ts';

const relabelled = (prompt: Prompt, label: string): Prompt => ({
  ...prompt,
  main: prompt.main && { ...prompt.main, label },
});

function seatingPrompt(
  live: LiveTournament,
  desk: LiveDesk,
  preview: DeskPreview,
  usual: Prompt,
): Prompt {
  const { isPosted } = desk.seating!;
  const eyebrow = phaseName(live.view.settings, preview.phase);
  if (preview.stale) {
    const changed = {
      eyebrow,
      title: m.draft_changed_title(),
      text: staleText(live, preview.stale),
    };
    const repair = { type: 'repairPreview' } as const;
    if (isPosted) {
      const text = `${changed.text} ${m.draft_changed_posted()}`;
      return { ...changed, text, main: sending(desk, m.draft_update(), repair) };
    }
    const anew = sending(desk, m.draft_anew(), { type: 'pairRound', again: true });
    const keep = sending(desk, m.draft_keep_pods(), repair);
    const [main, other] = preview.isWorthKeeping ? [keep, anew] : [anew, keep];
    return { ...changed, main, other };
  }
  if (isPosted)
    return { ...usual, eyebrow, title: m.draft_running_title(), text: m.draft_running_text() };
  return {
    eyebrow,
    title: m.draft_check_title(),
    text: [m.draft_check_text(), isSignUpOpen(live.view) ? m.desk_sign_up_closes() : ''].join(' '),
    main: sending(desk, m.draft_post(), { type: 'postPools', preview: preview.revision }),
    other: preview.isAsPlayed ? usual.main : undefined,
  };
}

function beforeDraft(live: LiveTournament, desk: LiveDesk, phase: number, usual: Prompt): Prompt {
  if (desk.step.kind === 'end' && usual.other) return relabelled(usual, m.draft_end_and_seat());
  if (desk.step.kind !== 'pair' || desk.facts.setAside.inNextRound > 0) return usual;
  const later = isElimination(live.view, phase) ? m.draft_seat_text_cut : m.draft_seat_text_later;
  const isDrawn = phase === 0 && !isElimination(live.view, phase);
  const text = isDrawn ? m.draft_seat_text_first() : later();
  return relabelled({ ...usual, text }, m.draft_seat_title());
}

function beforeDay({ step }: LiveDesk, name: string, usual: Prompt): Prompt {
  if (step.kind === 'end' && usual.other) return relabelled(usual, m.gate_end_and_pair({ name }));
  if (step.kind === 'pair') return relabelled(usual, m.gate_pair({ name }));
  if (step.kind !== 'start') return usual;
  const text = `${usual.text} ${m.gate_undo({ name })}`;
  return relabelled({ ...usual, text }, m.gate_start({ name }));
}

/** The way on from these obstacles is another plan. */
function obstaclePrompt(
  live: LiveTournament,
  desk: LiveDesk,
  name: string,
  { eyebrow }: Prompt,
): Prompt {
  const isEntry = desk.facts.obstacle === 'entry-not-met';
  return {
    eyebrow,
    title: isEntry ? m.gate_not_met_title({ name }) : m.gate_groups_title(),
    text: isEntry ? m.gate_not_met_text() : m.gate_groups_text(),
    main: { label: m.gate_change(), run: () => (desk.isPlanning = true) },
    other: live.view.rounds.length > 0 ? finishing(live, desk, m.desk_finish()) : undefined,
  };
}

export function forPhase(live: LiveTournament, desk: LiveDesk, usual: Prompt): Prompt {
  const { view } = live;
  const { step, facts } = desk;
  const phase = facts.nextPhase;
  if ('preview' in step && desk.seating) return seatingPrompt(live, desk, step.preview, usual);
  // The desk's facts can be a moment older than the plan.
  if (phase !== view.openings.length || !view.settings.phases?.[phase]) return usual;
  const name = phaseName(view.settings, phase);
  if (facts.obstacle === 'entry-not-met' || facts.obstacle === 'too-many-groups') {
    const isBlocked = step.kind === 'too-few' || step.kind === 'add-players';
    if (isBlocked) return obstaclePrompt(live, desk, name, usual);
    return step.kind === 'end' && usual.other
      ? { ...usual, main: usual.other, other: undefined }
      : usual;
  }
  if (isDraft(view, phase)) return beforeDraft(live, desk, phase, usual);
  return comingDay(view, phase) === undefined ? usual : beforeDay(desk, name, usual);
}
