import { startingField } from '../cut/knockout.ts';
import type { ParticipantId, Play } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { roundsWithoutRematch } from '../structure.ts';
import type { Seating } from './pairing.ts';

/** The schedule is fixed at the start. In an odd field one latecomer can take the Bye's place. */
function scheduled(record: TournamentRecord): ParticipantId[] {
  const ids = startingField(record);
  if (ids.length % 2 === 0) return ids;
  const started = new Set(ids);
  const late = record.participants.find(({ id }) => !started.has(id));
  return late ? [...ids, late.id] : ids;
}

/** How many Rounds come before any cut, where that is known. */
export function plannedLength(record: Play): number | undefined {
  if (record.system !== 'round-robin') return record.swissRounds;
  return roundsWithoutRematch(startingField(record).length, 2);
}

/** The next Round of the Berger tables. */
export function pairRoundRobin(record: TournamentRecord): Seating {
  const ids = scheduled(record);
  const half = Math.ceil(ids.length / 2);
  const circle = 2 * half - 1;
  const round = record.rounds.length;
  const around = (offset: number): ParticipantId => ids[(round * half + offset + circle) % circle]!;
  const seating: Seating = { matches: [], byes: [] };
  if (ids.length === 0) return seating;
  const fixed = ids[circle];
  if (fixed === undefined) seating.byes.push(around(0));
  else seating.matches.push({ seats: round % 2 === 0 ? [around(0), fixed] : [fixed, around(0)] });
  for (let i = 1; i < half; i++) seating.matches.push({ seats: [around(i), around(-i)] });
  return seating;
}
