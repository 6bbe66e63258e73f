import type { ParticipantId } from '../../../engine/index.ts';
import type { PenaltyKind } from '../../protocol/judging.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { applyEvents } from '../apply.ts';
import {
  naming,
  ownAccount,
  participantOf,
  requireNotCancelled,
  type Deciders,
} from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { requireImpartialTo } from '../judging/impartial.ts';
import { goneFrom, noShowDeciders, undoAbsence } from '../repair/no-shows.ts';
import { forfeitByDrop } from '../results/forfeits.ts';
import { rosterDeciders } from '../roster/decisions.ts';
import type { Tournament } from '../state.ts';
import { POLICIES } from '../view/infractions.ts';
import { isLoss, lastGameLossAt, matchToLose, roundLostIn } from '../view/losses.ts';
import { hasOwnResult } from '../view/matches.ts';
import { takesLatecomers } from '../view/plan.ts';
import { isOver, roundInPlay, runningMatchOf } from '../view/progress.ts';
import type { StoredPenalty } from './events.ts';

interface Timing {
  nextMatch?: boolean;
  atOnce?: boolean;
  now: number;
}

/** These are the fields that a penalty gains by being applied, and the events that apply it. */
type Applied = [Pick<StoredPenalty, 'fromRound' | 'game' | 'caused'>, TournamentEvent[]];

const penaltyOf = ({ penalties }: Tournament, id: number): StoredPenalty =>
  penalties.find((one) => one.id === id) ?? refuse('unknown-penalty');

function requireKind({ view }: Tournament, penalty: PenaltyKind): void {
  if (!POLICIES[view.settings.game].kinds.includes(penalty))
    refuse('penalty-not-in-game', { penalty });
}

/** A Round that was taken back brings its Results back, so a loss cannot take a Match of those. */
function nextRoundToPlay({ view, setAside }: Tournament, participant: ParticipantId): number {
  const hasPlayed = (round: number): boolean | undefined =>
    setAside[round]?.some(({ matches }) =>
      matches.some((match) => match.seats.includes(participant) && hasOwnResult(match)),
    );
  let round = view.rounds.length + 1;
  while (hasPlayed(round)) round++;
  return round;
}

function losing(tournament: Tournament, given: StoredPenalty, timing: Timing): Applied {
  const { view, penalties, counters } = tournament;
  const { participant, penalty } = given;
  const match = timing.nextMatch ? undefined : matchToLose(view, participant, penalty);
  if (!match) return [{ fromRound: nextRoundToPlay(tournament, participant) }, []];
  const fromRound = view.rounds.length;
  if (penalty === 'match-loss') return [{ fromRound }, []];
  const others = penalties.filter(({ id }) => id !== given.id);
  const last = lastGameLossAt(view, others, match, timing.now);
  const isAtOnce = last && (timing.atOnce ?? last.isJustNow);
  const latest = others.reduce((most, { game = 0 }) => Math.max(most, game), counters.penalty);
  return [{ fromRound, game: isAtOnce ? last.game : latest + 1 }, []];
}

function disqualifying(tournament: Tournament, { id, participant }: StoredPenalty): Applied {
  const hasOne = tournament.penalties.some(
    (one) => one.id !== id && one.participant === participant && one.penalty === 'disqualification',
  );
  if (hasOne) refuse('has-disqualification', naming(tournament, participant));
  const { disqualified, dropped } = participantOf(tournament, participant);
  // The desk has done it already, and the Judge only records why.
  if (disqualified) return [{}, []];
  const command = { type: 'disqualify', participant, disqualified: true } as const;
  const events = noShowDeciders.disqualify(tournament, command);
  const losesMatch = events.some(({ type }) => type === 'resultSet' || type === 'roundRepaired');
  const caused = {
    // After the end, the Drop follows only if the Tournament goes on after all.
    ...(!dropped && { drop: true }),
    ...(losesMatch && { lossIn: tournament.view.rounds.length }),
  };
  return [{ caused }, events];
}

/** What a loss does to its Match follows as a consequence, in `serving.ts`. */
function applying(tournament: Tournament, penalty: StoredPenalty, timing: Timing): Applied {
  if (isLoss(penalty.penalty)) return losing(tournament, penalty, timing);
  return penalty.penalty === 'disqualification' ? disqualifying(tournament, penalty) : [{}, []];
}

function requalifying(
  tournament: Tournament,
  { participant, caused }: StoredPenalty,
): TournamentEvent[] {
  const { disqualified, dropped } = participantOf(tournament, participant);
  if (!caused || !disqualified) return [];
  const events: TournamentEvent[] =
    caused.drop && dropped && !isOver(tournament.view)
      ? rosterDeciders.reinstateParticipant(tournament, {
          type: 'reinstateParticipant',
          participant,
        })
      : [{ type: 'disqualificationSet', participant, disqualified: false }];
  return caused.lossIn
    ? [...events, ...undoAbsence(applyEvents(tournament, events), caused.lossIn, participant)]
    : events;
}

/** A Round that has ended needs a Result at each table, so only a Judge's correction changes it. */
function reopening(tournament: Tournament, penalty: StoredPenalty): TournamentEvent[] {
  const { view, details, setAside } = tournament;
  const { participant, fromRound = 0 } = penalty;
  const round = roundLostIn(view, penalty) ?? Math.max(fromRound, view.rounds.length + 1);
  const running = round === view.rounds.length && roundInPlay(view);
  const match = (running ? [running] : (setAside[round] ?? []))
    .flatMap(({ matches }) => matches)
    .find(({ forfeits }) => forfeits?.includes(participant));
  if (!match) return [];
  if (!hasOwnResult(match)) {
    // Such a forfeit that is set aside returns only with its penalty.
    if (!running) return [];
    // An opponent who has left a bracket has lost first, even if this player has left since.
    const gone = takesLatecomers(view, running.phase)
      ? []
      : goneFrom(tournament, match, participant);
    return gone.length > 0
      ? [forfeitByDrop(round, match, gone)]
      : [{ type: 'resultCleared', round, table: match.table, seats: match.seats }];
  }
  // The opponent's no-show has made it a double loss, of which their half stays.
  const noShows = match.seats.filter((id) => details[id]?.noShowIn === round);
  return noShows.length > 0 && !noShows.includes(participant)
    ? undoAbsence(tournament, round, participant)
    : [];
}

function lifting(tournament: Tournament, penalty: StoredPenalty): TournamentEvent[] {
  if (penalty.penalty === 'match-loss') return reopening(tournament, penalty);
  return penalty.penalty === 'disqualification' ? requalifying(tournament, penalty) : [];
}

export const penaltyDeciders = {
  issuePenalty(tournament, { participant, infraction, penalty, note, nextMatch, atOnce }, context) {
    requireNotCancelled(tournament);
    participantOf(tournament, participant);
    requireImpartialTo(tournament, context, participant);
    requireKind(tournament, penalty);
    const { view, penalties, counters } = tournament;
    const [limit, each] = [LIMITS.penalties, LIMITS.recordsOfOnePlayer];
    const own = penalties.filter((one) => one.participant === participant);
    if (penalties.length >= limit || own.length >= each)
      refuse('too-many-penalties', { limit, each });

    const { now } = context;
    const table = runningMatchOf(view, participant)?.table;
    const given: StoredPenalty = {
      ...{ id: counters.penalty + 1, participant, infraction, penalty, ...(note && { note }) },
      ...{ at: now, by: ownAccount(context).username, round: view.rounds.length },
      ...(table && { table }),
    };
    const [fields, events] = applying(tournament, given, { nextMatch, atOnce, now });
    return [{ type: 'penaltyIssued', given: { ...given, ...fields } }, ...events];
  },

  amendPenalty(tournament, { penaltyId, nextMatch, atOnce, ...asked }, context) {
    requireNotCancelled(tournament);
    const before = penaltyOf(tournament, penaltyId);
    requireImpartialTo(tournament, context, before.participant);
    const { note: oldNote, fromRound, game, caused, ...facts } = before;
    const { infraction = before.infraction, penalty = before.penalty, note = oldNote } = asked;
    const changed = { ...facts, infraction, penalty, ...(note && { note }) };
    const isRetimed = isLoss(penalty) && (nextMatch !== undefined || atOnce !== undefined);
    if (penalty === before.penalty && !isRetimed)
      return [{ type: 'penaltyAmended', given: { ...changed, fromRound, game, caused } }];

    requireKind(tournament, penalty);
    const undone = lifting(tournament, before);
    const timing = { nextMatch, atOnce, now: context.now };
    const [fields, events] = applying(applyEvents(tournament, undone), changed, timing);
    // One kind of loss in place of the other stays with its Match, and does not take a second one.
    const isSameMatch = isLoss(penalty) && fromRound !== undefined && nextMatch === undefined;
    const kept = isSameMatch && fromRound !== fields.fromRound ? { fromRound } : fields;
    return [{ type: 'penaltyAmended', given: { ...changed, ...kept } }, ...undone, ...events];
  },

  withdrawPenalty(tournament, { penaltyId }, context) {
    requireNotCancelled(tournament);
    const withdrawn = penaltyOf(tournament, penaltyId);
    const { id, participant, infraction, penalty } = withdrawn;
    requireImpartialTo(tournament, context, participant);
    return [
      { type: 'penaltyWithdrawn', id, participant, infraction, penalty },
      ...lifting(tournament, withdrawn),
    ];
  },
} satisfies Partial<Deciders>;
