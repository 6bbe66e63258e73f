import type { TournamentEvent } from '../../protocol/events.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { accountNamed, ownParticipant, type Deciders } from './context.ts';
import { matchAt, ownMatch, requireRunning } from './current-round.ts';

export const floorDeciders = {
  addJudge({ judges, view }, { username }, context) {
    const account = accountNamed(context, username);
    if (judges.some(({ id }) => id === account.id)) refuse('already-judge', { username });
    if (judges.length >= LIMITS.judges) refuse('too-many-judges', { limit: LIMITS.judges });
    const events: TournamentEvent[] = [{ type: 'judgeAdded', account }];
    if (judges.length === 0 && !view.settings.judgeCalls) {
      events.push({ type: 'settingsChanged', changes: { judgeCalls: true } });
    }
    return events;
  },

  removeJudge({ judges }, { username }, context) {
    const account = accountNamed(context, username);
    if (!judges.some(({ id }) => id === account.id)) refuse('not-a-judge', { username });
    return [{ type: 'judgeRemoved', account }];
  },

  extendTable(tournament, { round, table, ms }) {
    requireRunning(tournament, round);
    const [, { seats }] = matchAt(tournament, { round, table });
    const { clock, extensions } = tournament.view;
    if (!clock) refuse('no-clock');
    const totalMs = Math.min(Math.max(0, (extensions[table] ?? 0) + ms), LIMITS.roundLengthMs);
    return [{ type: 'tableExtended', round, table, seats, totalMs }];
  },

  callJudge(tournament, command, context) {
    const [, { table, seats }] = ownMatch(tournament, ownParticipant(context), command);
    const { settings, judgeCalls } = tournament.view;
    if (!settings.judgeCalls) refuse('no-judge-calls');
    // Both players may call; the table keeps its place in the queue.
    if (judgeCalls.some((call) => call.table === table)) return [];
    return [{ type: 'judgeCalled', round: command.round, table, seats, at: context.now }];
  },

  closeJudgeCall(tournament, { round, table }, context) {
    requireRunning(tournament, round);
    const { organizer, judge } = context.access;
    if (!organizer && !judge) ownMatch(tournament, ownParticipant(context), { round, table });
    const [, { seats }] = matchAt(tournament, { round, table });
    // Two Judges must not both walk to one table.
    if (!tournament.view.judgeCalls.some((call) => call.table === table)) refuse('call-is-closed');
    return [{ type: 'judgeCallClosed', round, table, seats }];
  },

  announce: (_, { text }, { now }) => [
    { type: 'announced', announcement: text === null ? null : { text, at: now } },
  ],
} satisfies Partial<Deciders>;
