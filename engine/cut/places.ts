import type { RulesetOption } from '../check-record.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import type { ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { standings, type Standing } from '../scoring/standings.ts';
import { knockoutOf } from './knockout.ts';
import { isKnown } from './seeding.ts';

export function checkCutSize(size: number): void {
  if (Number.isInteger(size) && size >= 0) return;
  throw new InvalidArgumentError(`the size of a cut must be a whole number, not ${quote(size)}`);
}

/** The best `size` Participants who have not dropped, or all of them where there are fewer. */
export function cutSeeds(
  record: TournamentRecord,
  size: number,
  options?: RulesetOption,
): ParticipantId[] {
  checkCutSize(size);
  const ranked = standings(record, options).map(({ id }) => id);
  const dropped = new Set(record.participants.filter((p) => p.dropped).map(({ id }) => id));
  return ranked.filter((id) => !dropped.has(id)).slice(0, size);
}

/** The standings by how far each has come in the cut or elimination, with `rank` as the place. */
export function finalPlaces(record: TournamentRecord, options?: RulesetOption): Standing[] {
  const rows = standings(record, options);
  const knockout = knockoutOf(record);
  if (!knockout) return rows;
  const { ids, stages, played, isCut } = knockout;

  // Three steps to a Round: out in it, still playing it, through it.
  const progress = new Map(ids.map((id) => [id, 0]));
  stages.slice(0, played.length).forEach((stage, r) => {
    for (const { seats, advancing } of stage) {
      for (const seat of seats) {
        const step = advancing && !isKnown(advancing) ? 2 : advancing?.best === seat!.best ? 3 : 1;
        progress.set(ids[seat!.best]!, 3 * r + step);
      }
    }
  });
  for (const { id, disqualified } of record.participants) if (disqualified) progress.set(id, -2);
  // An elimination has no Swiss rank to fall back on, so its seeds decide.
  const seeds = new Map(isCut ? [] : ids.map((id, seed) => [id, seed]));
  const placed = rows.map((row) => ({
    row,
    reach: progress.get(row.id) ?? -1,
    seed: seeds.get(row.id) ?? 0,
  }));
  placed.sort((a, b) => b.reach - a.reach || a.seed - b.seed);
  return placed.map(({ row }, place) => Object.assign(row, { rank: place + 1 }));
}
