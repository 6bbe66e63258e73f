import { listedIn, type ParticipantId, type Round } from '../../../engine/index.ts';
import { known, plain } from '../reducer.ts';
import { isWorthReplaying } from '../rounds/tables.ts';
import type { Tournament } from '../state.ts';
import { isLostByPenalty } from '../view/losses.ts';
import { hasOwnResult } from '../view/matches.ts';
import { haveSameItems } from '../view/memoize.ts';
import { takesLatecomers } from '../view/plan.ts';

/**
 * Sets or clears the mark of those among `ids` who are in none of `rounds`. It follows from the
 * Rounds alone, so it tells nobody who has paid. Before the first Round nobody has it.
 */
export function markAbsent(
  { view }: Tournament,
  ids: ParticipantId[],
  rounds: Round[] = plain(view.rounds),
): void {
  if (ids.length === 0) return;
  const [asked, absent] = [new Set(ids), new Set(rounds.length > 0 ? ids : [])];
  for (const { matches, byes, losses = [] } of rounds) {
    for (const id of [...byes, ...losses]) absent.delete(id);
    for (let m = 0; m < matches.length && absent.size > 0; m++)
      for (const id of matches[m]!.seats) absent.delete(id);
  }
  plain(view.participants).forEach(({ id, absent: was = false }, index) => {
    if (!asked.has(id) || was === absent.has(id)) return;
    const participant = known(view.participants[index]);
    if (was) delete participant.absent;
    else participant.absent = true;
  });
}

/**
 * Notes who has played in a Phase that was taken back and has yet to open again. Much of the state
 * bears on that, so it runs after every event.
 */
export function markReturning({ view, setAside, penalties }: Tournament): void {
  const waiting = Object.entries(plain(setAside))
    .flatMap(([at, rounds]) =>
      Number(at) > view.rounds.length ? rounds.map((round) => ({ ...round, at: Number(at) })) : [],
    )
    .filter((round) => isWorthReplaying(plain(view.participants), round));
  if (waiting.length + view.returning.length === 0) return;
  // Without any one of its players, a first bracket or schedule would pair the others differently.
  const settings = plain(view.settings);
  const fixed = waiting.filter(({ at }) => at === 1 && !takesLatecomers({ settings }, 0));
  const unopened = waiting.filter(({ phase }) => phase >= view.openings.length);
  // A no-show gives their place in a cut to the next in line, as they would have before it started.
  const played = unopened.flatMap(({ at, stage, matches, byes }) => [
    ...matches
      .filter(hasOwnResult)
      .flatMap(({ seats, forfeits = [] }) =>
        seats.filter((id) => stage !== 'cut' || !forfeits.includes(id)),
      ),
    ...matches
      .filter((match) => isLostByPenalty({ view, penalties }, match, at))
      .flatMap(({ seats }) => seats),
    ...byes,
  ]);
  const returning = [...new Set([...played, ...fixed.flatMap(listedIn)])].sort();
  if (!haveSameItems(returning, plain(view.returning))) view.returning = returning;
}
