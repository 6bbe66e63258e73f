// With the setting `shortNames`, the view itself holds "Ada N." and the full name lies among the
// private details. So no page, socket, push or read that is made from the view can give it away.
import type { ParticipantId } from '../../../engine/index.ts';
import type { ParticipantView } from '../../protocol/view.ts';
import type { TournamentEvent } from '../events.ts';
import { known, patched, plain } from '../reducer.ts';
import type { Tournament } from '../state.ts';
import { shortName } from '../view/short-name.ts';

/** Returns a Participant as they were entered, which only Staff may see. */
export const inFull = ({ details }: Tournament, listed: ParticipantView): ParticipantView => ({
  ...listed,
  ...details[listed.id]?.inFull,
});

/** The result is for a file that only Staff get. Its view must reach nobody else. */
export function withNamesInFull(tournament: Tournament): Tournament {
  const { view } = tournament;
  if (!view.settings.shortNames) return tournament;
  const participants = view.participants.map((one) => inFull(tournament, one));
  return { ...tournament, view: { ...view, participants } };
}

/** Returns the Participants whose names an event's reducer reads or writes. */
function namedBy(tournament: Tournament, event: TournamentEvent): ParticipantId[] {
  switch (event.type) {
    case 'participantsAdded':
      return event.newcomers.map(({ id }) => id);
    case 'waitersAdmitted':
      return event.admitted.map(({ participant }) => participant);
    case 'participantEdited':
    case 'participantRemoved':
    case 'realNameSet':
      return [event.participant];
    case 'participantsRemoved':
      return event.participants;
    case 'accountRenamed':
    case 'accountDeleted':
      return [tournament.participantOfAccount[event.account.id] ?? []].flat();
    case 'settingsChanged': {
      const { shortNames, teams } = event.changes;
      return (shortNames ?? teams) === undefined ? [] : Object.keys(tournament.details);
    }
    default:
      return [];
  }
}

function restore(tournament: Tournament, listed: ParticipantView): ParticipantView {
  const full = plain(known(tournament.details[listed.id]).inFull);
  delete known(tournament.details[listed.id]).inFull;
  return { ...listed, ...full };
}

/** A team keeps its own name. */
function shorten({ view, details }: Tournament, listed: ParticipantView): ParticipantView {
  const { id, name, members } = listed;
  known(details[id]).inFull = { name, ...(members && { members }) };
  return {
    ...listed,
    name: view.settings.teams ? name : shortName(name),
    ...(members && { members: members.map(shortName) }),
  };
}

/** Runs a reducer, which sees and writes full names, and shortens them again where that is wanted. */
export function withFullNames(
  tournament: Tournament,
  event: TournamentEvent,
  reduce: () => void,
): void {
  const isShort = (): boolean => tournament.view.settings.shortNames;
  const mayChange =
    event.type === 'settingsChanged' || (event.type !== 'tournamentCreated' && isShort());
  const ids = mayChange ? new Set(namedBy(tournament, event)) : undefined;
  if (!ids?.size) return reduce();
  const rewrite = (change: typeof restore): void => {
    const { view } = tournament;
    if (!isShort()) return;
    const rewritten = plain(view.participants).map((one) =>
      ids.has(one.id) ? change(tournament, one) : one,
    );
    view.participants = patched(view.participants, rewritten);
  };
  rewrite(restore);
  reduce();
  rewrite(shorten);
}
