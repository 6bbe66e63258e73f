// Where one Participant stands right now. A phone works it out, and so does the server for a page
// that it sends without the rest of the field.
import { listedIn, type Bracket, type ParticipantId, type Standing } from '../../engine/index.ts';
import { isKnockout, plannedRounds, roundInPlay } from './progress.ts';
import type { MatchView, RoundView, TournamentView } from './view.ts';

/** A whole view with what the engine makes of it. Each part is read only where it is needed. */
export interface Reckoned {
  readonly view: TournamentView;
  readonly bracket: Bracket | undefined;
  readonly places: Standing[];
  /** Who would be in the Top cut if it started now. */
  readonly wouldMakeCut: ParticipantId[];
}

export type Pause =
  | 'registered'
  | 'bye'
  | 'assigned-loss'
  | 'not-in-round'
  | 'between-rounds'
  | 'in-cut'
  | 'outside-cut'
  | 'missed-cut'
  | 'advanced'
  | 'knocked-out'
  | 'dropped'
  | 'champion'
  | 'finished'
  | 'cancelled';

export type Situation = { kind: 'match'; match: MatchView; round: RoundView } | { kind: Pause };

export function championOf(reckoned: Reckoned): ParticipantId | undefined {
  const { status, rounds } = reckoned.view;
  if (status !== 'finished' || rounds.length === 0) return undefined;
  // A bracket that ended early has no winner, and its best seed is not one.
  const { bracket } = reckoned;
  if (bracket && !bracket.rounds.at(-1)?.slots.some(({ winner }) => winner)) return undefined;
  return reckoned.places[0]?.id;
}

function inBracket({ bracket }: Reckoned, latest: RoundView, id: ParticipantId): Pause {
  const furthest = bracket?.rounds
    .flatMap(({ slots }) => slots)
    .findLast(({ seats }) => seats.some((seat) => seat?.id === id));
  if (!furthest) return 'missed-cut';
  if (furthest.table !== undefined && furthest.winner !== id) return 'knocked-out';
  // A win that was put right after the next Round had started leads nowhere.
  return listedIn(latest).includes(id) ? 'advanced' : 'not-in-round';
}

/** Why somebody is not at a table. */
export function pauseOf(reckoned: Reckoned, id: ParticipantId): Pause {
  const { view } = reckoned;
  if (view.status === 'cancelled') return 'cancelled';
  if (view.status === 'finished') return championOf(reckoned) === id ? 'champion' : 'finished';
  if (view.participants.find((one) => one.id === id)?.dropped) return 'dropped';
  const latest = view.rounds.at(-1);
  if (!latest) return 'registered';
  if (latest.status === 'running' && latest.byes.includes(id)) return 'bye';
  if (latest.status === 'running' && latest.losses?.includes(id)) return 'assigned-loss';
  if (isKnockout(view.settings, latest.stage)) return inBracket(reckoned, latest, id);
  if (latest.status === 'running') return 'not-in-round';
  const swissIsOver = view.rounds.length >= plannedRounds(view);
  if (!swissIsOver || view.settings.cutSize === 0) return 'between-rounds';
  return reckoned.wouldMakeCut.includes(id) ? 'in-cut' : 'outside-cut';
}

export function atTable(view: TournamentView, id: ParticipantId): Situation | undefined {
  const round = roundInPlay(view);
  const match = round?.matches.find(({ seats }) => seats.includes(id));
  return round && match && { kind: 'match', match, round };
}
