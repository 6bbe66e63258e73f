import type { ParticipantId } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Settings } from '../../protocol/settings.ts';
import { requireListed, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { ageDivisionOf, dateOf, hasAgeDivisions, seasonOf } from '../view/ages.ts';
import { byId } from '../view/lookups.ts';
import { phaseAt } from '../view/plan.ts';
import { areDivisionsFixed } from '../view/settings.ts';

export interface Placing {
  division?: string | null;
  birthYear?: number | null;
}

/** Returns the Division that is named, or else the one that the year of birth gives. */
export function divisionFor(
  { view: { settings } }: Tournament,
  { division, birthYear }: Placing,
  now: number,
): string | null | undefined {
  if (division && !settings.divisions.includes(division))
    refuse('unknown-division', { name: division });
  if (!birthYear) return division;
  if (!hasAgeDivisions(settings)) refuse('no-age-divisions');
  const [year, month] = dateOf(settings, now);
  if (birthYear > year) refuse('impossible-birth-year', { year: birthYear });
  return division === undefined ? ageDivisionOf(birthYear, seasonOf(year, month)) : division;
}

/** Flights and brackets go by the Divisions, so those of a preview are made afresh after a move. */
export function moving(
  { view, preview }: Tournament,
  ids: ParticipantId[],
  division: string | null,
): TournamentEvent[] {
  const listed = byId(view.participants);
  const participants = ids.filter((id) => (listed.get(id)!.division ?? null) !== division);
  if (participants.length === 0) return [];
  if (areDivisionsFixed(view)) refuse('divisions-are-fixed');
  const moved: TournamentEvent = { type: 'divisionSet', participants, division };
  const hasFlights = preview?.opening && phaseAt(view, preview.phase).pools === 'flights';
  return hasFlights ? [moved, { type: 'previewDiscarded' }] : [moved];
}

/** A new name in an old one's place renames that Division. Any other must be empty to go. */
function renamed({ divisions: before }: Settings, { divisions }: Settings, name: string): string {
  if (divisions.includes(name)) return name;
  const successor = divisions.length === before.length && divisions[before.indexOf(name)];
  return successor && !before.includes(successor) ? successor : refuse('division-in-use', { name });
}

/** Returns the moves that follow from new names for the Divisions, or a date in another season. */
export function movesFor(
  { view, details }: Tournament,
  settings: Settings,
  now: number,
): TournamentEvent[] {
  const [was, is] = [view.settings, settings].map((one) => seasonOf(...dateOf(one, now)));
  const agesMove = was !== is && hasAgeDivisions(settings) && view.openings.length === 0;
  const moves = new Map<string, ParticipantId[]>();
  for (const { id, division } of view.participants) {
    if (!division) continue;
    const born = agesMove && details[id]!.birthYear;
    // Whoever an Organizer has placed against their age stays there.
    const byAge = born && ageDivisionOf(born, was!) === division && ageDivisionOf(born, is!);
    const to = byAge || renamed(view.settings, settings, division);
    if (to === division) continue;
    if (!moves.has(to)) moves.set(to, []);
    moves.get(to)!.push(id);
  }
  return [...moves].map(([division, participants]) => ({
    type: 'divisionSet',
    participants,
    division,
  }));
}

export const divisionDeciders = {
  setDivision(tournament, { participants, division }, { now }) {
    requireListed(tournament, participants);
    divisionFor(tournament, { division }, now);
    return moving(tournament, [...new Set(participants)], division);
  },
} satisfies Partial<Deciders>;
