// This file tells how far the next Round has been typed in, and saves it.
import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { alphabetical } from '$lib/shared/text/search.ts';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';
import type { ParticipantView } from '$protocol/view.ts';
import { isAmong } from '$view/lookups.ts';
import { memoize } from '$view/memoize.ts';
import { currentPhase } from '$view/plan.ts';
import { hasNoRound } from '$view/short-pools.ts';
import { comingDay } from '../day-two/coming-day.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { lostByEntering } from '../steps/losses.ts';
import { comingRound } from '../wording.ts';
import { placedOn, restrictedTo, roundOn, type Sheet } from './sheet.ts';

const inAlphabet = memoize((participants: ParticipantView[]) => alphabetical(participants));

export interface Typing {
  sheet: Sheet;
  /** These players have no place on the sheet yet. */
  remaining: ParticipantId[];
  /** These players need no place, as they have dropped, have played their flight's Rounds, or were given a Bye or a loss. */
  excused: ParticipantId[];
  givenByes: ParticipantId[];
  givenLosses: ParticipantId[];
  isComplete: boolean;
  maySave: boolean;
}

export function typingOf(live: LiveTournament, { facts, sheets }: LiveDesk, round: number): Typing {
  // Swiss takes anybody; a bracket or a schedule takes exactly those who are due.
  const due = facts.due && new Set(facts.due);
  const sheet = restrictedTo(sheets.of(round), (id) => (due ?? live.names).has(id));
  const placed = new Set(placedOn(sheet));
  const unplaced = (ids: ParticipantId[]): ParticipantId[] =>
    due ? [] : ids.filter((id) => !placed.has(id));
  const [givenByes, givenLosses] = [unplaced(facts.given.byes), unplaced(facts.given.losses)];
  const isGiven = new Set([...givenByes, ...givenLosses]);
  // Whoever played a Day 2's first Round on paper has entered it, whatever their points.
  const opensDay = comingDay(live.view, facts.nextPhase) !== undefined;
  const entrants = opensDay ? live.entrants : live.view.openings.at(-1)?.entrants;
  const [remaining, excused]: [ParticipantId[], ParticipantId[]] = [[], []];
  for (const { id, dropped } of inAlphabet(live.participants)) {
    if (placed.has(id) || (due && !due.has(id))) continue;
    if (!due && entrants && !isAmong(entrants, id)) {
      if (opensDay) excused.push(id);
      continue;
    }
    const hasEnded =
      !due && facts.nextPhase === currentPhase(live.view) && hasNoRound(live.view, id, round);
    (isGiven.has(id) || hasEnded || (dropped && !due) ? excused : remaining).push(id);
  }
  const isComplete = remaining.length + sheet.seats.length === 0;
  const hasTables = sheet.rows.some(({ result }) => result) && sheet.seats.length === 0;
  const maySave = hasTables && (isComplete || !due);
  return { sheet, remaining, excused, givenByes, givenLosses, isComplete, maySave };
}

/** Returns false if the Organizer, when asked, would rather keep what was set aside. */
export async function saveTyped(
  live: LiveTournament,
  desk: LiveDesk,
  { round, phase }: { round: number; phase: number },
): Promise<boolean> {
  const coming = comingRound(live, phase);
  const tables = roundOn(typingOf(live, desk, round).sheet);
  if (!(await desk.confirms(m.desk_paper_save(coming), lostByEntering(desk)))) return false;
  await desk.advance({ type: 'enterRound', round, ...tables });
  desk.paperRound = undefined;
  desk.sheets.discard(round);
  toast(m.desk_paper_saved(coming));
  return true;
}
