// Those who lose their Match without playing it out, and those who turn up after all.
import type { ParticipantId } from '../../../engine/index.ts';
import type { TournamentEvent } from '../../protocol/events.ts';
import { canBePlayed, wasPlayed } from '../../protocol/forfeits.ts';
import { isDrawn, isOver, runningRound, walkover } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import { applyEvents } from '../apply/index.ts';
import { droppedIds, owesFee } from '../field.ts';
import { tablesPlayingOn } from '../repair.ts';
import type { Tournament } from '../state.ts';
import { naming, participantOf, type Deciders } from './context.ts';
import { requireRunning } from './current-round.ts';
import { proposingRepair } from './repairs.ts';

function forfeiting(
  { view }: Tournament,
  { bestOf }: RoundView,
  { table, seats }: MatchView,
  forfeits: ParticipantId[],
): TournamentEvent {
  const report = { ...walkover(seats, forfeits, bestOf), status: 'final' } as const;
  return { type: 'resultSet', round: view.rounds.length, table, seats, report };
}

function absence(
  tournament: Tournament,
  running: RoundView,
  match: MatchView,
  participant: ParticipantId,
): TournamentEvent[] {
  const { table, seats } = match;
  const forfeits = seats.filter((id) => id === participant || match.forfeits?.includes(id));
  if (match.wins && !match.forfeits) refuse('table-is-reported', { table });
  if (!canBePlayed(match, forfeits)) return [forfeiting(tournament, running, match, forfeits)];
  if (match.wins) refuse('table-is-reported', { table });

  // The rest of a pod plays on. In a cut, the Drop alone makes its Result a loss for the leaver.
  if (!isDrawn(tournament.view.settings, running.stage)) return [];
  const round = tournament.view.rounds.length;
  const matches = [{ table, seats: seats.filter((id) => id !== participant) }];
  return [
    { type: 'roundRepaired', number: round, moved: seats, matches, byes: [] },
    { type: 'outcomeAssigned', participant, round, outcome: 'loss' },
  ];
}

/** Takes back a forfeit. Whoever else has forfeited and left still loses. */
function backAtTable(
  tournament: Tournament,
  running: RoundView,
  match: MatchView,
  participant: ParticipantId,
): TournamentEvent[] {
  const { table, seats, forfeits } = match;
  if (!forfeits?.includes(participant)) return [];
  if (wasPlayed(match)) refuse('table-is-reported', { table });
  const dropped = droppedIds(tournament);
  const gone = forfeits.filter((id) => id !== participant && dropped.has(id));
  return canBePlayed(match, gone)
    ? [{ type: 'resultCleared', round: tournament.view.rounds.length, table, seats }]
    : [forfeiting(tournament, running, match, gone)];
}

export const noShowDeciders = {
  markNoShow(tournament, { round, participant }) {
    const running = requireRunning(tournament, round);
    const match =
      running.matches.find(({ seats }) => seats.includes(participant)) ??
      refuse('not-in-round', naming(tournament, participant));
    const events = absence(tournament, running, match, participant);
    if (participantOf(tournament, participant).dropped) return events;
    return [...events, { type: 'participantDropped', participant, noShow: true }];
  },

  disqualify(tournament, { participant, disqualified }) {
    const { view } = tournament;
    const { dropped } = participantOf(tournament, participant);
    if (view.rounds.length === 0 && disqualified) refuse('no-round');
    const events: TournamentEvent[] = [{ type: 'disqualificationSet', participant, disqualified }];
    if (!disqualified || isOver(view)) return events;
    if (!dropped) events.push({ type: 'participantDropped', participant });
    const running = runningRound(view);
    const open = running?.matches.find(({ seats, wins }) => !wins && seats.includes(participant));
    return running && open
      ? [...events, ...absence(tournament, running, open, participant)]
      : events;
  },

  letPlay(tournament, { round, participant }, { seed }) {
    const running = requireRunning(tournament, round);
    const events: TournamentEvent[] = [];
    if (participantOf(tournament, participant).dropped) {
      events.push({ type: 'participantReinstated', participant });
    }
    const match = running.matches.find(({ seats }) => seats.includes(participant));
    if (match) return [...events, ...backAtTable(tournament, running, match, participant)];
    if (running.byes.includes(participant)) return events;

    const entry = tournament.entries[participant]!;
    if (!isDrawn(tournament.view.settings, running.stage))
      refuse('not-in-round', naming(tournament, participant));
    if (owesFee(tournament, entry)) refuse('not-paid', naming(tournament, participant));
    if (entry.sitsOut?.includes(round))
      events.push({ type: 'sitOutSet', participant, round, out: false });
    if (entry.assigned?.[round])
      events.push({ type: 'outcomeAssigned', participant, round, outcome: null });
    const wishes = {
      opened: [],
      keep: tournament.repair?.keep ?? tablesPlayingOn(tournament, running),
      seed,
    };
    return [...events, proposingRepair(applyEvents(tournament, events), running, wishes)];
  },
} satisfies Partial<Deciders>;
