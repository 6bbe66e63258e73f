import { finalPlaces, standings, type ParticipantId, type Standing } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { getLocale } from '$lib/paraglide/runtime.js';
import { recordOf } from '$protocol/progress.ts';
import type { RoundView, TournamentView } from '$protocol/view.ts';

/** What every sheet of one Round is given. */
export interface SheetProps {
  round: RoundView;
  number: number;
}

function viewAfter(view: TournamentView, count: number): TournamentView {
  const rounds = view.rounds.slice(0, count);
  return { ...view, rounds, cutSeeds: rounds.at(-1)?.stage === 'cut' ? view.cutSeeds : null };
}

/** As they stood after this many Rounds; in a bracket, by how far each had come. */
export const placesAfter = ({ view }: LiveTournament, count: number): Standing[] =>
  finalPlaces(recordOf(viewAfter(view, count)));

/** The Match points that everybody brought into a Round. */
export function pointsBefore({ view }: LiveTournament, round: number): Map<ParticipantId, number> {
  const rows = standings(recordOf(viewAfter(view, round - 1)));
  return new Map(rows.map(({ id, points }) => [id, points]));
}

type Listed = { id: ParticipantId };

export function byName({ nameOf }: LiveTournament): (a: Listed, b: Listed) => number {
  const { compare } = new Intl.Collator(getLocale(), { numeric: true });
  return (a, b) => compare(nameOf(a.id), nameOf(b.id));
}

export const withoutMatch = (round: RoundView): { id: ParticipantId; label: string }[] => [
  ...round.byes.map((id) => ({ id, label: m.bye() })),
  ...(round.losses ?? []).map((id) => ({ id, label: m.assigned_loss() })),
];
