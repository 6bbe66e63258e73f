// Staff take these facts and files away from an event, such as for a publisher's report.
import type { ParticipantId } from '../../engine/index.ts';
import type { PlayerFacts } from '../protocol/judging.ts';
import type { ParticipantView } from '../protocol/view.ts';
import { participantOf } from '../tournament/decision.ts';
import { inFull, withNamesInFull } from '../tournament/roster/short-names.ts';
import type { Tournament } from '../tournament/state.ts';
import { displayNames } from '../tournament/view/names.ts';
import { csvHeader, csvRows, statusCell } from './csv.ts';

const usernameOf = (
  { details }: Tournament,
  { id, account, name }: ParticipantView,
): string | undefined => (account ? (details[id]!.username ?? name) : undefined);

export function playerFacts(tournament: Tournament, id: ParticipantId): PlayerFacts {
  const { details, notes } = tournament;
  const participant = participantOf(tournament, id);
  const { playerId, deck } = details[id]!;
  const hasSameId = (other: ParticipantId): boolean =>
    other !== id && details[other]!.playerId === playerId;
  return {
    username: usernameOf(tournament, inFull(tournament, participant)) ?? null,
    playerId: playerId ?? null,
    sameId: playerId ? Object.keys(details).filter(hasSameId) : [],
    hasDeck: deck !== undefined,
    notes: notes.filter((note) => note.participant === id),
  };
}

export function playersCsv(tournament: Tournament): string {
  const { details } = tournament;
  const listed = withNamesInFull(tournament).view.participants;
  const names = displayNames(listed);
  const rows = listed.map((one) => [
    ...[Number(one.id), names.get(one.id), usernameOf(tournament, one), details[one.id]!.playerId],
    ...[one.division, statusCell(one)],
  ]);
  return csvHeader(['id', 'name', 'username', 'playerId', 'division', 'status']) + csvRows(rows);
}

export function penaltiesCsv(tournament: Tournament): string {
  const { view, details, penalties } = withNamesInFull(tournament);
  const names = displayNames(view.participants);
  const rows = penalties.map(({ id, at, round, table, participant, ...given }) => [
    ...[id, new Date(at).toISOString(), round, table],
    ...[names.get(participant), details[participant]!.playerId],
    ...[given.infraction, given.penalty, given.note, given.by],
  ]);
  const when = ['id', 'time', 'round', 'table'];
  const what = ['player', 'playerId', 'infraction', 'penalty', 'note', 'judge'];
  return csvHeader([...when, ...what]) + csvRows(rows);
}
