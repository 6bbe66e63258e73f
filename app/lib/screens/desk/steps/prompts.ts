// This file holds what the desk says and offers at each step.
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { fieldSize } from '$lib/shared/text/field.ts';
import { namesOf } from '$lib/live/text/names.ts';
import { latestRoundName } from '$lib/live/text/rounds.ts';
import type { DeskPreview } from '$protocol/answers.ts';
import { phaseAt } from '$view/plan.ts';
import { isOver, isSignUpOpen } from '$view/progress.ts';
import { championsOf } from '$view/champions.ts';
import { cutSeedsOf } from '$view/record.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { unplacedText } from '../divisions/unplaced.ts';
import { saveTyped, typingOf } from '../paper/typing.ts';
import { lookalikesText } from '../players/lookalikes.ts';
import { reveal, typeInRound } from '../reveal.ts';
import { isWarning } from '../rounds/notes.ts';
import { comingRound } from '../wording.ts';
import { finishing, sending, type Choice, type Prompt } from './choices.ts';
import { lostByFinishing, lostByStarting } from './losses.ts';
import { forPhase } from './phase-prompts.ts';
import { drawnPodsText, staleText, unpaidLatecomersText } from './warnings.ts';

function previewPrompt(live: LiveTournament, desk: LiveDesk, preview: DeskPreview): Prompt {
  const { title, phrase } = comingRound(live, preview.phase);
  const eyebrow = m.desk_preview_of({ title });
  if (preview.stale) {
    const repair = sending(desk, m.desk_repair(), { type: 'repairPreview' });
    const again = sending(desk, m.desk_pair_again(), { type: 'pairRound', again: true });
    const [main, other] = preview.isWorthKeeping ? [repair, again] : [again, repair];
    const advice = preview.isWorthKeeping ? m.desk_stale_text() : m.desk_stale_text_fresh();
    const text = `${staleText(live, preview.stale)} ${advice}`;
    return { eyebrow, title: m.desk_stale_title(), text, main, other };
  }
  const start = { type: 'startRound', preview: preview.revision } as const;
  const { roundLengthMs } = phaseAt(live.view, preview.phase);
  const hasClock = roundLengthMs !== null && live.view.settings.mode === 'live';
  const effect = hasClock ? m.desk_start_text_clock() : m.desk_start_text();
  const losses = lostByStarting(preview);
  const count = preview.notes.filter((note) => isWarning(note, live.view)).length;
  return {
    eyebrow,
    title: m.desk_start_title(),
    text: isSignUpOpen(live.view) ? `${effect} ${m.desk_sign_up_closes()}` : effect,
    warning: count > 0 ? m.desk_start_warnings({ count }) : undefined,
    main: sending(desk, m.desk_start({ phrase }), start, losses),
    other: hasClock
      ? sending(desk, m.desk_start_held(), { ...start, holdClock: true }, losses)
      : undefined,
  };
}

function endPrompt(live: LiveTournament, desk: LiveDesk, next: number | null): Prompt {
  const end = { type: 'endRound', round: live.view.rounds.length } as const;
  const bySeed = drawnPodsText(live, next === null);
  const common = { eyebrow: latestRoundName(live), title: m.desk_end_title(), warning: bySeed };
  if (next === null) {
    return {
      ...common,
      warning: live.bracket ? bySeed : m.desk_end_finishes(),
      main: sending(desk, m.desk_end_and_finish(), end, lostByFinishing(desk, end.round + 1)),
    };
  }
  const endOnly = sending(desk, m.desk_end_only(), end);
  if (live.view.settings.mode === 'afterwards') return { ...common, main: endOnly };
  return {
    ...common,
    text: m.desk_end_text(),
    main: sending(desk, m.desk_end_and_pair(comingRound(live, next)), { ...end, pairNext: true }),
    other: endOnly,
  };
}

function finishedPrompt(live: LiveTournament, desk: LiveDesk): Prompt {
  const champions = championsOf(live).map(({ id, division }) =>
    division ? `${live.nameOf(id)} (${division})` : live.nameOf(id),
  );
  return {
    eyebrow: ([m.status_finished, m.champion][champions.length] ?? m.champions)(),
    title: champions.join(', ') || m.desk_finished_title(),
    text: m.desk_finished_text(),
    other: desk.facts.finishedEarly
      ? sending(desk, m.desk_reopen(), { type: 'reopenTournament' })
      : undefined,
  };
}

function whereWeAre(live: LiveTournament): string {
  const latest = live.view.rounds.at(-1);
  if (!latest) return fieldSize(live.view);
  const title = latestRoundName(live);
  return latest.status === 'ended' ? m.desk_ended({ title }) : title;
}

/** A Round that is typed in full is the last one that the Organizer means. */
async function finishOnPaper(live: LiveTournament, desk: LiveDesk, phase: number): Promise<void> {
  const { round } = desk.step;
  const { isComplete, maySave } = typingOf(live, desk, round);
  if (isComplete && maySave && !(await saveTyped(live, desk, { round, phase }))) return;
  if (!isOver(live.view)) await finishing(live, desk, m.desk_finish()).run();
}

function enterPrompt(live: LiveTournament, desk: LiveDesk, phase: number): Prompt {
  const coming = comingRound(live, phase);
  const { rounds, settings } = live.view;
  const isOpen = desk.wantedTabs[0] === 'round';
  const mayBeAll = settings.mode === 'afterwards' && rounds.length > 0;
  return {
    eyebrow: whereWeAre(live),
    title: m.desk_enter_title(coming),
    text: m.desk_enter_text(),
    main: isOpen ? undefined : { label: m.desk_enter(coming), run: () => typeInRound(desk) },
    other: mayBeAll
      ? { label: m.desk_that_was_all(), run: () => finishOnPaper(live, desk, phase) }
      : undefined,
  };
}

function promptAtStep(live: LiveTournament, desk: LiveDesk): Prompt {
  const { step, facts } = desk;
  const { round } = step;
  const eyebrow = whereWeAre(live);
  const setAside = facts.setAside.inNextRound;
  const toPlayers = (label: string, field?: string): Choice => ({
    label,
    run: () => reveal(desk, 'players', field),
  });

  switch (step.kind) {
    case 'add-players':
      return {
        eyebrow,
        title: m.desk_add_title(),
        text: live.view.settings.signUp ? m.desk_add_text_sign_up() : m.desk_add_text(),
        main: desk.typedNames.trim() ? undefined : toPlayers(m.desk_add_go()),
      };
    case 'check-in':
      return {
        eyebrow,
        title: m.door_step_title(),
        text: m.door_step_text({ names: namesOf(live, facts.notCheckedIn) }),
        main: { label: m.door_step_go(), run: () => reveal(desk, 'door', '[type=checkbox]') },
      };
    case 'collect-fees':
      return {
        eyebrow,
        title: m.desk_fees_title(),
        text: m.desk_fees_text({ names: namesOf(live, facts.unpaid) }),
        main: toPlayers(m.desk_to_players(), '[type=checkbox]'),
      };
    case 'too-few': {
      const back = toPlayers(m.desk_to_players(), '[aria-haspopup]');
      const finish = finishing(live, desk, m.desk_finish());
      const choices = round > 1 ? { main: finish, other: back } : { main: back };
      return { eyebrow, title: m.desk_too_few_title(), text: m.desk_too_few_text(), ...choices };
    }
    case 'pair':
      return {
        eyebrow,
        title: round === 1 ? m.desk_pair_first_title() : m.desk_pair_title(),
        text: setAside > 0 ? m.desk_pair_as_played({ count: setAside }) : m.desk_pair_text(),
        warning:
          facts.leftOut.length > 0
            ? m.desk_will_be_left_out({ names: namesOf(live, facts.leftOut) })
            : undefined,
        main: sending(desk, m.desk_pair(comingRound(live, step.phase)), { type: 'pairRound' }),
      };
    case 'enter':
      return enterPrompt(live, desk, step.phase);
    case 'start':
    case 'repair':
      return previewPrompt(live, desk, step.preview);
    case 'start-clock':
      return {
        eyebrow,
        title: m.desk_held_title(),
        text: m.desk_held_text(),
        main: sending(desk, m.desk_clock_start(), { type: 'startClock' }),
      };
    case 'results':
      return {
        eyebrow,
        title: m.desk_outstanding({ count: step.tables.length }),
        text: m.desk_outstanding_text(),
        warning: unpaidLatecomersText(live, desk),
      };
    case 'disputes':
      return {
        eyebrow,
        title: m.desk_disputes({ count: step.tables.length }),
        text: m.desk_disputes_next(),
      };
    case 'end':
      return endPrompt(live, desk, step.next);
    case 'finished':
      return finishedPrompt(live, desk);
    case 'cancelled':
      return {
        eyebrow,
        title: m.desk_cancelled_title(),
        text: m.desk_cancelled_text(),
        main: sending(desk, m.desk_reopen(), { type: 'reopenTournament' }),
      };
  }
}

export function promptFor(live: LiveTournament, desk: LiveDesk): Prompt {
  const prompt = forPhase(live, desk, promptAtStep(live, desk));
  if (!['pair', 'start'].includes(desk.step.kind) || cutSeedsOf(live.view)) return prompt;
  const notAdded = desk.typedNames.trim() && m.desk_names_not_added();
  const warnings = [notAdded, unplacedText(live), lookalikesText(live, desk.facts), prompt.warning];
  return { ...prompt, warning: warnings.filter(Boolean).join(' ') };
}
