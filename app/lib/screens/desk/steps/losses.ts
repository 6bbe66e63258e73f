// This file counts what a step would give up. The desk asks before it takes a step that loses
// anything.
import { m } from '$lib/paraglide/messages.js';
import type { DeskPreview } from '$protocol/answers.ts';
import type { LiveDesk } from '../desk.svelte.ts';

const counted = (count: number, text: (inputs: { count: number }) => string): string[] =>
  count > 0 ? [text({ count })] : [];

export function lostByStarting({ lost }: DeskPreview): string[] {
  const byes = lost.filter(({ seats }) => seats.length === 1).length;
  return [
    ...counted(lost.length - byes, m.desk_loses_results),
    ...counted(byes, m.desk_loses_byes),
  ];
}

export const lostByEntering = ({ facts }: LiveDesk): string[] =>
  counted(facts.setAside.inNextRound, m.desk_replaces_results);

export function lostByFinishing({ facts, sheets }: LiveDesk, nextRound: number): string[] {
  const { rows, seats } = sheets.of(nextRound);
  return [
    ...counted(facts.setAside.results, m.desk_finish_loses_results),
    ...counted(rows.length + Math.sign(seats.length), m.desk_finish_loses_typing),
  ];
}
