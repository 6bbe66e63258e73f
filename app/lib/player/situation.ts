import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { championOf } from '$lib/tournament/ranking.ts';
import { isKnockout, plannedRounds, roundInPlay } from '$protocol/progress.ts';
import type { MatchView, RoundView } from '$protocol/view.ts';

export type Pause =
  | 'registered'
  | 'bye'
  | 'assigned-loss'
  | 'not-in-round'
  | 'between-rounds'
  | 'cut-to-come'
  | 'missed-cut'
  | 'advanced'
  | 'knocked-out'
  | 'dropped'
  | 'champion'
  | 'finished'
  | 'cancelled';

export type Situation = { kind: 'match'; match: MatchView; round: RoundView } | { kind: Pause };

function inBracket(live: LiveTournament, id: ParticipantId): Pause {
  const furthest = live.bracket?.rounds
    .flatMap(({ slots }) => slots)
    .findLast(({ seats }) => seats.some((seat) => seat?.id === id));
  if (!furthest) return 'missed-cut';
  return furthest.table !== undefined && furthest.winner !== id ? 'knocked-out' : 'advanced';
}

function pauseOf(live: LiveTournament, id: ParticipantId): Pause {
  const { view } = live;
  if (view.status === 'cancelled') return 'cancelled';
  if (view.status === 'finished') return championOf(live) === id ? 'champion' : 'finished';
  if (live.participantsById.get(id)?.dropped) return 'dropped';
  const latest = view.rounds.at(-1);
  if (!latest) return 'registered';
  if (latest.status === 'running' && latest.byes.includes(id)) return 'bye';
  if (latest.status === 'running' && latest.losses?.includes(id)) return 'assigned-loss';
  if (isKnockout(view.settings, latest.stage)) return inBracket(live, id);
  if (latest.status === 'running') return 'not-in-round';
  const swissIsOver = view.rounds.length >= plannedRounds(view);
  return swissIsOver && view.settings.cutSize > 0 ? 'cut-to-come' : 'between-rounds';
}

/** Where one Participant stands right now: at a table, or why not. */
export function situationOf(live: LiveTournament, id: ParticipantId): Situation {
  const round = roundInPlay(live.view);
  const match = round?.matches.find(({ seats }) => seats.includes(id));
  return round && match ? { kind: 'match', match, round } : { kind: pauseOf(live, id) };
}
