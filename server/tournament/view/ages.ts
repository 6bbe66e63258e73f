// Pokémon's age Divisions follow from the year of birth.
import type { Settings } from '../../protocol/settings.ts';

export const AGE_DIVISIONS = ['Juniors', 'Seniors', 'Masters'];

/** A Junior and a Senior turn at most this old in the year that names the season. */
const OLDEST = [12, 16];
/** From this season on, one starts in September of the year before. Earlier ones started in July. */
const FIRST_FROM_SEPTEMBER = 2026;

/** A year of birth places a player only where the Divisions are exactly these three. */
export const hasAgeDivisions = ({ divisions }: Pick<Settings, 'divisions'>): boolean =>
  JSON.stringify(divisions) === JSON.stringify(AGE_DIVISIONS);

/** The month counts from 1. */
export const seasonOf = (year: number, month: number): number =>
  year + Number(month >= (year + 1 >= FIRST_FROM_SEPTEMBER ? 9 : 7));

export const ageDivisionOf = (birthYear: number, season: number): string =>
  AGE_DIVISIONS[OLDEST.filter((age) => season - birthYear > age).length]!;

/** Returns the year and month in which the Tournament starts. One without a date starts `now`. */
export function dateOf({ startsAt, timeZone }: Settings, now: number): [number, number] {
  // eslint-disable-next-line no-restricted-globals -- it converts a given time, and reads no clock
  const date = new Date(startsAt ?? now).toLocaleDateString('en-US', { timeZone });
  const [month, , year] = date.split('/').map(Number);
  return [year!, month!];
}
