// A step at the desk is shown as a Prompt, with up to two Choices.
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Command } from '$tournament/commands.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { lostByFinishing } from './losses.ts';

export interface Choice {
  label: string;
  run: () => unknown;
}

export interface Prompt {
  /** The eyebrow says where the Tournament stands. */
  eyebrow: string;
  title: string;
  text?: string;
  warning?: string;
  main?: Choice;
  other?: Choice;
}

export const sending = (
  desk: LiveDesk,
  label: string,
  command: Command,
  losses: string[] = [],
): Choice => ({
  label,
  run: async () => (await desk.confirms(label, losses)) && desk.advance(command),
});

export const finishing = (live: LiveTournament, desk: LiveDesk, label: string): Choice =>
  sending(
    desk,
    label,
    { type: 'finishTournament' },
    lostByFinishing(desk, live.view.rounds.length + 1),
  );
