import { outcome, type ParticipantId, type Result } from '$engine';
import { m } from '$lib/paraglide/messages.js';

/** Returns text such as "2–1" or "1–1–1", with the Games of `seat` first. */
export function scoreText({ wins, draws }: Result, seat = 0): string {
  const figures = [wins[seat], ...wins.toSpliced(seat, 1)];
  return (draws ? [...figures, draws] : figures).join('–');
}

/** Puts a Result into words, such as "Ada wins 2–1". A single Game goes without a score. */
export function resultText(
  seats: ParticipantId[],
  result: Result,
  bestOf: number,
  nameOf: (id: ParticipantId) => string,
): string {
  const { wins, draws, forfeits, scores } = result;
  const outcomes = outcome({ seats, wins, draws, forfeits }) ?? [];
  const winner = outcomes.indexOf('win');
  if (winner < 0 && !outcomes.includes('draw')) return m.result_all_lose();

  const first = Math.max(0, winner);
  const parts: string[] = [
    winner < 0 ? m.result_draw() : m.result_wins({ name: nameOf(seats[winner]!) }),
  ];
  if (seats.length === 2 && forfeits?.length) parts.push(m.result_by_forfeit());
  else if (seats.length === 2 && bestOf > 1) parts.push(scoreText(result, first));
  if (scores) parts.push(`(${scoreText({ wins: scores }, first)})`);
  return parts.join(' ');
}
