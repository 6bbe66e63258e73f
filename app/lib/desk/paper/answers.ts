// What the text typed so far can mean, at each point of typing in a table.
import { outcome, rulesets, type ParticipantId, type Result } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { resultText } from '$lib/text/results.ts';
import { searchFor } from '$lib/text/search.ts';
import { drawsFor, forfeitsFor, winsFor } from '$lib/tournament/scores.ts';
import { LIMITS } from '$protocol/limits.ts';
import { nameKey } from '$protocol/names.ts';
import { allowsDraws } from '$protocol/progress.ts';
import type { Stage } from '$protocol/view.ts';
import { typedGames, typedPoints } from './typed-score.ts';

export type Answer = { label: string } & (
  | { kind: 'seat'; id: ParticipantId }
  | { kind: 'result'; result: Result; leavers?: ParticipantId[] }
  | { kind: 'newcomer'; name: string }
  | { kind: 'bye' }
);

export interface Question {
  label: string;
  hint: string;
  answers: Answer[];
  /** Whether Enter alone may take the first answer. */
  isClear: boolean;
}

export interface Table {
  stage: Stage;
  seats: ParticipantId[];
  /** Who has no place in the Round yet. */
  remaining: ParticipantId[];
  /** Who needs no place, having dropped or been given a Bye or a loss, but may have played. */
  excused: ParticipantId[];
  takesNewcomers: boolean;
}

const bestOfAt = ({ view: { settings } }: LiveTournament, stage: Stage): number =>
  stage === 'cut' ? settings.cutBestOf : settings.bestOf;

/** The whole text first, then what begins so, then a word that does: "an" is Anna before Dan. */
function ranked(answers: Answer[], typed: string): Answer[] {
  const [fits, start] = [searchFor(typed), nameKey(typed.trim())];
  const distanceOf = ({ label }: Answer): number => {
    const key = nameKey(label);
    return [key === start, key.startsWith(start), key.includes(` ${start}`), true].indexOf(true);
  };
  return answers
    .filter(({ label }) => fits(label))
    .map((answer) => ({ answer, distance: start ? distanceOf(answer) : 0 }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ answer }) => answer);
}

type Seated = Pick<Table, 'stage' | 'seats'>;

export function results(live: LiveTournament, { stage, seats }: Seated, typed: string): Answer[] {
  const { settings } = live.view;
  const bestOf = bestOfAt(live, stage);
  const mayDraw = allowsDraws(settings, stage);
  const answersOf = (list: Result[]): Answer[] =>
    list
      .filter((result) => mayDraw || !outcome({ seats, ...result })?.includes('draw'))
      .map((result) => ({
        kind: 'result',
        result,
        label: resultText(seats, result, bestOf, live.nameOf),
      }));

  const { countsScores } = rulesets[settings.ruleset];
  if (settings.tableSize === 2 && /^[\d\s\-–:/.,]+$/.test(typed)) {
    const result = (countsScores ? typedPoints : typedGames)(typed, bestOf);
    return answersOf(result ? [result] : []);
  }
  const played = [
    ...seats.flatMap((_, seat) => winsFor(seat, seats.length, bestOf, false)),
    ...drawsFor(seats.length, bestOf, false),
  ];
  const unplayed = forfeitsFor(seats, bestOf);
  return ranked(answersOf([...(countsScores ? [] : played), ...unplayed]), typed);
}

export function resultHint(live: LiveTournament, { stage, seats }: Seated): string {
  const name = live.nameOf(seats[0]!);
  if (rulesets[live.view.settings.ruleset].countsScores) return m.desk_paper_points_hint({ name });
  return bestOfAt(live, stage) > 1 ? m.desk_paper_score_hint({ name }) : m.desk_paper_winner_hint();
}

export function questionAt(live: LiveTournament, table: Table, typed: string): Question {
  const { seats, remaining } = table;
  const { tableSize } = live.view.settings;
  const text = typed.trim();
  const seating = (ids: ParticipantId[]): Answer[] =>
    ids.map((id) => ({ kind: 'seat', id, label: live.nameOf(id) }));
  const players = seating(remaining);

  const isFull = seats.length >= tableSize || (seats.length > 1 && remaining.length === 0);
  if (isFull) {
    const hasRoom = tableSize > 2 && seats.length < LIMITS.seats && text !== '';
    const scored = results(live, table, text);
    const answers = hasRoom ? ranked([...scored, ...players], text) : scored;
    return { label: m.result(), hint: resultHint(live, table), answers, isClear: text !== '' };
  }

  const bye: Answer[] = seats.length === 1 ? [{ kind: 'bye', label: m.bye() }] : [];
  // A pod may be short of players: naming its winner closes it.
  const early = seats.length > 1 && text ? results(live, table, text) : [];
  // The excused come last, so that a few letters never mean one of them by accident.
  const known = [
    ...ranked([...players, ...bye, ...early], text),
    ...ranked(text ? seating(table.excused) : [], text),
  ];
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
    isClear: known.length > 0 && (text !== '' || remaining.length <= 1),
  };
}
