import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { naming, ownAccount, participantOf, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { matchAt, requireRunning } from '../rounds/guards.ts';
import { nameKey } from '../view/names.ts';
import { mayGiveIdentity } from '../view/before-round-one.ts';
import { watcherOf } from './board.ts';
import { requireImpartialTo } from './impartial.ts';

export const judgingDeciders = {
  addNote(tournament, { participant, text }, context) {
    participantOf(tournament, participant);
    requireImpartialTo(tournament, context, participant);
    const { notes, counters } = tournament;
    const [limit, each] = [LIMITS.notes, LIMITS.recordsOfOnePlayer];
    const own = notes.filter((note) => note.participant === participant);
    if (notes.length >= limit || own.length >= each) refuse('too-many-notes', { limit, each });
    const by = ownAccount(context).username;
    return [{ type: 'noteAdded', id: counters.note + 1, participant, text, at: context.now, by }];
  },

  removeNote(tournament, { noteId }, context) {
    const { id, participant } =
      tournament.notes.find(({ id }) => id === noteId) ?? refuse('unknown-note');
    requireImpartialTo(tournament, context, participant);
    return [{ type: 'noteRemoved', id, participant }];
  },

  markTable(tournament, { round, table, state, insteadOf = '' }, context) {
    requireRunning(tournament, round);
    const [, { id, seats, wins, status }] = matchAt(tournament, { round, table });
    if (wins && status !== 'disputed') refuse('table-is-reported', { table });
    const [by, watcher] = [ownAccount(context), watcherOf(tournament, tournament.board.marks[id])];
    // Of two Judges who tap at once, the second learns of the first and goes elsewhere.
    if (watcher && watcher.id !== by.id && nameKey(watcher.username) !== nameKey(insteadOf))
      refuse('table-is-watched', { table, username: watcher.username });
    const mark = state && { state, by, at: context.now };
    return [{ type: 'tableMarked', round, table, seats, match: id, mark }];
  },

  setIdentity(tournament, { participant, realName, playerId }, { access }) {
    const isOwn = access.participant === participant && mayGiveIdentity(tournament.view);
    if (!access.organizer && !access.judge && !isOwn) refuse('identity-by-staff');
    const { account, name, hasRealName } = participantOf(tournament, participant);
    const events: TournamentEvent[] = [];
    if (realName !== undefined && realName !== (hasRealName ? name : null)) {
      if (!account) refuse('guest-has-no-username', naming(tournament, participant));
      events.push({ type: 'realNameSet', participant, realName });
    }
    if (playerId !== undefined) events.push({ type: 'playerIdSet', participant, playerId });
    return events;
  },
} satisfies Partial<Deciders>;
