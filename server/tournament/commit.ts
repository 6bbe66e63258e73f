import type { ParticipantId } from '../../engine/index.ts';
import type { TournamentEvent } from './events.ts';
import type { Tournament } from './state.ts';

interface Sender {
  accountId?: string;
  participant?: ParticipantId;
}

export interface CommandIdentity {
  key: string;
  hash: string;
}

export interface LogEntry {
  version: number;
  at: number;
  sender: Sender;
  events: TournamentEvent[];
  command?: CommandIdentity;
}

/** A Commit holds commands that are saved together. */
export interface Commit {
  before: Tournament;
  after: Tournament;
  entries: LogEntry[];
}
