import { refuse } from '../../protocol/refusals.ts';
import { naming, ownParticipant, participantOf, type Deciders } from '../decision.ts';
import { requireImpartial } from '../judging/impartial.ts';
import { matchAt, ownMatch, requireRunning } from '../rounds/guards.ts';
import { extraTimeAfter } from './extra-time.ts';

export const floorDeciders = {
  extendTable(tournament, { round, table, ms }, context) {
    requireRunning(tournament, round);
    const [, match] = matchAt(tournament, { round, table });
    requireImpartial(context, match.seats);
    if (!tournament.view.clock) refuse('no-clock');
    const totalMs = extraTimeAfter(match, ms);
    return [{ type: 'tableExtended', round, table, seats: match.seats, totalMs }];
  },

  callJudge(tournament, command, context) {
    const [, { table, seats, calledAt }] = ownMatch(tournament, ownParticipant(context), command);
    if (!tournament.view.settings.judgeCalls) refuse('no-judge-calls');
    // Both players may call; the table keeps its place in the queue.
    if (calledAt !== undefined) return [];
    return [{ type: 'judgeCalled', round: command.round, table, seats, at: context.now }];
  },

  closeJudgeCall(tournament, { round, table }, context) {
    requireRunning(tournament, round);
    const { organizer, judge } = context.access;
    if (!organizer && !judge) ownMatch(tournament, ownParticipant(context), { round, table });
    const [, { seats, calledAt }] = matchAt(tournament, { round, table });
    // Two Judges must not both walk to one table.
    if (calledAt === undefined) refuse('call-is-closed');
    return [{ type: 'judgeCallClosed', round, table, seats }];
  },

  fixTable(tournament, { participant, table }) {
    participantOf(tournament, participant);
    const holder = Object.entries(tournament.details).find(([, own]) => own.table === table)?.[0];
    if (holder && holder !== participant) refuse('table-is-fixed', naming(tournament, holder));
    return [{ type: 'tableFixed', participant, table }];
  },

  announce: (_, { text }, { now }) => [
    { type: 'announced', announcement: text === null ? null : { text, at: now } },
  ],
} satisfies Partial<Deciders>;
