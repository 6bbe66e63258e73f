import type { Round, TournamentRecord } from '$engine';
import { jsonOf } from '$view/memoize.ts';

/**
 * A record travels to a worker in this form. Cloning its thousands of Matches would stall a phone
 * on each Result, so the long lists go as text, which is written again only for a list that has
 * changed.
 */
export interface RecordMessage extends Omit<TournamentRecord, 'participants' | 'rounds'> {
  participants: string;
  rounds: string[];
}

export const toMessage = (record: TournamentRecord): RecordMessage => ({
  ...record,
  participants: jsonOf(record.participants),
  rounds: record.rounds.map(jsonOf),
});

let lastParts = new Map<string, unknown>();

/** Reads only what has changed since the last message. */
export function fromMessage(message: RecordMessage): TournamentRecord {
  const parts = new Map<string, unknown>();
  const read = <Part>(text: string): Part =>
    parts.set(text, lastParts.get(text) ?? JSON.parse(text)).get(text) as Part;
  const record: TournamentRecord = {
    ...message,
    participants: read(message.participants),
    rounds: message.rounds.map(read<Round>),
  };
  lastParts = parts;
  return record;
}
