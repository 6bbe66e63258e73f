import type { ParticipantId } from '../../../engine/index.ts';
import type { LogEntry } from '../commit.ts';

/** Returns the players whose Registered deck these entries change. */
export const decksChangedIn = (entries: LogEntry[]): ParticipantId[] =>
  entries
    .flatMap(({ events }) => events)
    .flatMap((event) =>
      event.type.startsWith('deck') && 'participant' in event ? [event.participant] : [],
    );
