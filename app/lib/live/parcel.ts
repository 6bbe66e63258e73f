import type { Round, TournamentRecord } from '$engine';
import { jsonOf } from '$protocol/remembered.ts';

/**
 * A record on its way to a worker. Cloning its thousands of Matches would stall a phone on each
 * Result, so the long lists go as text, which is written once for each that has not changed.
 */
export interface Parcel extends Omit<TournamentRecord, 'participants' | 'rounds'> {
  participants: string;
  rounds: string[];
}

export const wrap = (record: TournamentRecord): Parcel => ({
  ...record,
  participants: jsonOf(record.participants),
  rounds: record.rounds.map(jsonOf),
});

let lastParts = new Map<string, unknown>();

/** Reads only what has changed since the last parcel. */
export function unwrap(parcel: Parcel): TournamentRecord {
  const parts = new Map<string, unknown>();
  const read = <Part>(text: string): Part =>
    parts.set(text, lastParts.get(text) ?? JSON.parse(text)).get(text) as Part;
  const record: TournamentRecord = {
    ...parcel,
    participants: read(parcel.participants),
    rounds: parcel.rounds.map(read<Round>),
  };
  lastParts = parts;
  return record;
}
