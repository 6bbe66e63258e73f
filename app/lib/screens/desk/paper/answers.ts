// This file says what the text typed so far can mean, at each point of typing in a table.
import { outcome, rulesets, type ParticipantId, type Result } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { resultText } from '$lib/shared/text/results.ts';
import { searchFor } from '$lib/shared/text/search.ts';
import { drawsFor, forfeitsFor, problemWith, winsFor } from '$view/scores.ts';
import { withForfeits } from '$view/forfeits.ts';
import { LIMITS } from '$protocol/limits.ts';
import { closest, type Choice } from './closest.ts';
import { typedGames, typedPoints } from './typed-score.ts';

export type Answer = Choice &
  (
    | { kind: 'seat'; id: ParticipantId }
    | { kind: 'result'; result: Result; leavers?: ParticipantId[] }
    | { kind: 'newcomer'; name: string }
    | { kind: 'bye' }
  );

export interface Question {
  label: string;
  hint: string;
  answers: Answer[];
  /** `isClear` tells whether Enter alone may take the first answer. */
  isClear: boolean;
}

export interface Table {
  phase: number;
  bestOf: number;
  seats: ParticipantId[];
  /** These players lose a pod's Match unless they are named as its winner. */
  forfeits?: ParticipantId[];
  /** These players have no place in the Round yet. */
  remaining: ParticipantId[];
  /**
   * These players need no place, having dropped or been given a Bye or a loss, but may have played.
   */
  excused: ParticipantId[];
  takesNewcomers: boolean;
}

type Seated = Pick<Table, 'phase' | 'bestOf' | 'seats' | 'forfeits'>;
type Found = Pick<Question, 'answers' | 'isClear'>;

function answersOf(live: LiveTournament, table: Seated, list: Result[]): Answer[] {
  const { bestOf, seats, forfeits = [] } = table;
  return list.flatMap((picked) => {
    const result = withForfeits(seats, picked, forfeits);
    const outcomes = outcome({ seats, ...result }) ?? [];
    if (problemWith(live.view, table, seats, result)) return [];
    const winner = seats[outcomes.indexOf('win')];
    const label = resultText(seats, result, bestOf, live.nameOf);
    return { kind: 'result', result, label, name: winner && live.nameOf(winner) };
  });
}

/** Returns the Results that are chosen by their words. */
function worded(live: LiveTournament, table: Seated): Answer[] {
  const { seats, bestOf } = table;
  const { countsScores } = rulesets[live.view.settings.ruleset];
  const played = [
    ...seats.flatMap((_, seat) => winsFor(seat, seats.length, bestOf, false)),
    ...drawsFor(seats.length, bestOf, false),
  ];
  return answersOf(live, table, [...(countsScores ? [] : played), ...forfeitsFor(seats, bestOf)]);
}

export function results(live: LiveTournament, table: Seated, typed: string): Found {
  const { tableSize, ruleset } = live.view.settings;
  if (tableSize > 2 || !/^[\d\s\-–:/.,]+$/.test(typed)) return closest(worded(live, table), typed);
  const result = (rulesets[ruleset].countsScores ? typedPoints : typedGames)(typed, table.bestOf);
  return { answers: answersOf(live, table, result ? [result] : []), isClear: true };
}

export function resultHint(live: LiveTournament, { bestOf, seats }: Seated): string {
  const name = live.nameOf(seats[0]!);
  if (rulesets[live.view.settings.ruleset].countsScores) return m.desk_paper_points_hint({ name });
  return bestOf > 1 ? m.desk_paper_score_hint({ name }) : m.desk_paper_winner_hint();
}

export function questionAt(live: LiveTournament, table: Table, typed: string): Question {
  const { seats, remaining } = table;
  const { tableSize } = live.view.settings;
  const text = typed.trim();
  const seating = (ids: ParticipantId[], isUnlikely = false): Answer[] =>
    ids.map((id) => ({
      kind: 'seat',
      id,
      label: live.nameOf(id),
      name: live.nameOf(id),
      isUnlikely,
    }));

  const isFull = seats.length >= tableSize || (seats.length > 1 && remaining.length === 0);
  if (isFull) {
    const hasRoom = tableSize > 2 && seats.length < LIMITS.seats && text !== '';
    const scored = results(live, table, text);
    const found = hasRoom ? closest([...scored.answers, ...seating(remaining)], text) : scored;
    // A full pod's Result is likelier than another player whom the letters fit as well.
    const isClear = found.answers[0]?.kind === 'result' ? scored.isClear : found.isClear;
    return { label: m.result(), hint: resultHint(live, table), answers: found.answers, isClear };
  }

  const bye: Answer[] = seats.length === 1 ? [{ kind: 'bye', label: m.bye() }] : [];
  // A pod may be short of players: naming its winner closes it.
  const early = seats.length > 1 && text ? worded(live, table) : [];
  const excused = text ? seating(table.excused, true) : [];
  const { answers: known, isClear } = closest(
    [...seating(remaining), ...bye, ...early, ...excused],
    text,
  );
  const isListed = (): boolean => [...live.names.values()].some(searchFor(text));
  const newcomer: Answer[] =
    table.takesNewcomers && known.length === 0 && text && !isListed()
      ? [{ kind: 'newcomer', name: text, label: m.desk_paper_newcomer({ name: text }) }]
      : [];
  const isFirst = seats.length === 0;
  const duelLabel = isFirst ? m.desk_paper_player() : m.opponent();
  const podHint = seats.length > 1 ? m.desk_paper_pod_hint() : m.desk_paper_opponent_hint();
  return {
    label: tableSize === 2 ? duelLabel : m.seat_n({ seat: seats.length + 1 }),
    hint: isFirst ? m.desk_paper_player_hint() : podHint,
    answers: [...known, ...newcomer],
    isClear: text ? isClear : known.length > 0 && remaining.length <= 1,
  };
}
