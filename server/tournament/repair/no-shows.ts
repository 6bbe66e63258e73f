// This file handles players who lose their Match without playing it out, and those who turn up
// after all.
import type { ParticipantId } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView, RoundView, Vacancy } from '../../protocol/view.ts';
import { applyEvents } from '../apply.ts';
import { naming, participantOf, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { isAwaited, owesFee } from '../roster/expected.ts';
import { requireRunning } from '../rounds/guards.ts';
import type { Tournament } from '../state.ts';
import { canBePlayed, wasPlayed } from '../view/forfeits.ts';
import { isLostByPenalty } from '../view/losses.ts';
import { systemAt } from '../view/plan.ts';
import { droppedIds, isOver, roundInPlay, runningRound } from '../view/progress.ts';
import { walkover } from '../view/scores.ts';
import { presentIn, tablesPlayingOn } from './due.ts';
import { proposingRepair } from './proposal.ts';

/** A Place is a Match with the Round that it is played in. */
interface Place {
  number: number;
  round: RoundView;
  match: MatchView;
}

function forfeiting({ number, round, match }: Place, forfeits: ParticipantId[]): TournamentEvent {
  const { table, seats } = match;
  const report = { ...walkover(seats, forfeits, round.bestOf), status: 'final' } as const;
  return { type: 'resultSet', round: number, table, seats, report };
}

/** Makes the pod one of `seated`, of whom `absent` leave their Seats and take a loss. */
function reseating(
  { number, match }: Place,
  seated: ParticipantId[],
  absent: ParticipantId[],
): TournamentEvent[] {
  const { table, vacancies: before = [] } = match;
  const left = absent.map((participant): Vacancy => ({
    participant,
    seat: seated.indexOf(participant),
  }));
  const vacancies = [...before.filter(({ participant }) => !seated.includes(participant)), ...left];
  const seats = seated.filter((id) => !absent.includes(id));
  const pod = { table, seats, continues: table, ...(vacancies.length > 0 && { vacancies }) };
  const moved = [...new Set([...match.seats, ...seated])];
  return [
    { type: 'roundRepaired', number, moved, matches: [pod], byes: [] },
    ...absent.map(
      (participant) =>
        ({ type: 'outcomeAssigned', participant, round: number, outcome: 'loss' }) as const,
    ),
  ];
}

function absence(
  tournament: Tournament,
  place: Place,
  participant: ParticipantId,
): TournamentEvent[] {
  const { round, match } = place;
  const { table, seats } = match;
  const forfeits = seats.filter((id) => id === participant || match.forfeits?.includes(id));
  if (match.wins && !match.forfeits) refuse('table-is-reported', { table });
  if (!canBePlayed(match, forfeits)) return [forfeiting(place, forfeits)];
  if (match.wins) refuse('table-is-reported', { table });
  // The rest of a pod plays on. In a bracket, the Drop alone makes its Result a loss for the leaver.
  const isOpen = systemAt(tournament.view, round.phase).allows.repairs;
  return isOpen ? reseating(place, seats, [participant]) : [];
}

/** Returns the players who have forfeited the Match and left, and so still lose it. */
export function goneFrom(
  { view }: Tournament,
  { forfeits = [] }: MatchView,
  but: ParticipantId,
): ParticipantId[] {
  const dropped = droppedIds(view);
  return forfeits.filter((id) => id !== but && dropped.has(id));
}

/** Takes back a forfeit. */
function backAtTable(
  tournament: Tournament,
  place: Place,
  participant: ParticipantId,
): TournamentEvent[] {
  const { number, match } = place;
  const { table, seats, forfeits } = match;
  if (!forfeits?.includes(participant)) return [];
  if (wasPlayed(match)) refuse('table-is-reported', { table });
  const gone = goneFrom(tournament, match, participant);
  return canBePlayed(match, gone)
    ? [{ type: 'resultCleared', round: number, table, seats }]
    : [forfeiting(place, gone)];
}

/** Returns the pod in which somebody's Seat is still free, unless it has played. */
const podLeftBy = ({ matches }: RoundView, id: ParticipantId): MatchView | undefined =>
  matches.find(
    (match) => match.vacancies?.some(({ participant }) => participant === id) && !wasPlayed(match),
  );

/** Gives a no-show their own Seat back. Returns undefined if they have none to return to. */
function backInPod(
  tournament: Tournament,
  round: RoundView,
  participant: ParticipantId,
): TournamentEvent[] | undefined {
  const match = podLeftBy(round, participant);
  if (!match) return undefined;
  const { seat } = match.vacancies!.find((vacancy) => vacancy.participant === participant)!;
  const seated = match.seats.toSpliced(seat, 0, participant);
  const number = tournament.view.rounds.length;
  // A Match Loss keeps its player in the pod, and is served again there.
  const gone = isLostByPenalty(tournament, match, number)
    ? []
    : goneFrom(tournament, match, participant);
  const place = { number, round, match };
  if (seated.length - gone.length >= 2) return reseating(place, seated, gone);
  const alone = { ...place, match: { ...match, seats: seated } };
  return [...reseating(place, seated, []), forfeiting(alone, gone)];
}

/**
 * Gives somebody their lost Match back, in a Round that is running or set aside. A pod that has
 * played without them stays as it is.
 */
export function undoAbsence(
  tournament: Tournament,
  number: number,
  participant: ParticipantId,
): TournamentEvent[] {
  const { view, setAside } = tournament;
  const backIn = (round: RoundView): TournamentEvent[] => {
    const match = round.matches.find(({ seats }) => seats.includes(participant));
    return match && !wasPlayed(match)
      ? backAtTable(tournament, { number, round, match }, participant)
      : [];
  };
  const versions = setAside[number] ?? [];
  const events = versions.flatMap(backIn).map((event) => ({ ...event, isSetAside: true }));
  const noLoss = { type: 'outcomeAssigned', participant, round: number, outcome: null } as const;
  // The preview's repair finds them a Seat, as it does for anybody who is reinstated.
  if (number > view.rounds.length)
    return versions.some((round) => podLeftBy(round, participant)) ? [...events, noLoss] : events;

  const running = number === view.rounds.length && roundInPlay(view);
  if (!running) return events;
  const isSeated = running.matches.some(({ seats }) => seats.includes(participant));
  const seating = isSeated ? undefined : backInPod(tournament, running, participant);
  return [...events, ...(seating ? [noLoss, ...seating] : backIn(running))];
}

export const noShowDeciders = {
  markNoShow(tournament, { round: number, participant }) {
    const round = requireRunning(tournament, number);
    const match =
      round.matches.find(({ seats }) => seats.includes(participant)) ??
      refuse('not-in-round', naming(tournament, participant));
    const events = absence(tournament, { number, round, match }, participant);
    return [...events, { type: 'participantDropped', participant, noShow: true }];
  },

  disqualify(tournament, { participant, disqualified }) {
    const { view } = tournament;
    const { dropped } = participantOf(tournament, participant);
    if (view.rounds.length === 0 && disqualified) refuse('no-round');
    const events: TournamentEvent[] = [{ type: 'disqualificationSet', participant, disqualified }];
    if (!disqualified || isOver(view)) return events;
    if (!dropped) events.push({ type: 'participantDropped', participant });
    const round = runningRound(view);
    const match = round?.matches.find(({ seats, wins }) => !wins && seats.includes(participant));
    if (!round || !match) return events;
    return [
      ...events,
      ...absence(tournament, { number: view.rounds.length, round, match }, participant),
    ];
  },

  letPlay(tournament, { round: number, participant }, { seed }) {
    const round = requireRunning(tournament, number);
    const events: TournamentEvent[] = [];
    if (participantOf(tournament, participant).dropped)
      events.push({ type: 'participantReinstated', participant });
    const match = round.matches.find(({ seats }) => seats.includes(participant));
    if (match)
      return [...events, ...backAtTable(tournament, { number, round, match }, participant)];
    if (round.byes.includes(participant)) return events;

    const own = tournament.details[participant]!;
    if (!systemAt(tournament.view, round.phase).allows.repairs)
      refuse('not-in-round', naming(tournament, participant));
    if (owesFee(tournament, own)) refuse('not-paid', naming(tournament, participant));
    if (isAwaited(tournament, own))
      events.push({ type: 'checkedInSet', participants: [participant], checkedIn: true });
    if (own.sitsOut?.includes(number))
      events.push({ type: 'sitOutSet', participant, round: number, out: false });
    if (own.assigned?.[number])
      events.push({ type: 'outcomeAssigned', participant, round: number, outcome: null });
    const back = applyEvents(tournament, events);
    if (!presentIn(back).includes(participant))
      refuse('not-in-round', naming(tournament, participant));
    const current = runningRound(back.view)!;
    const keep = tournament.repair?.keep ?? tablesPlayingOn(tournament, round);
    const seating = backInPod(back, current, participant);
    return [
      ...events,
      ...(seating ?? [proposingRepair(back, current, { opened: [], keep, seed })]),
    ];
  },
} satisfies Partial<Deciders>;
