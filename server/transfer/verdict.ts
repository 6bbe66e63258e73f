// An upload is turned into all that is to be stored of it. That goes to a file, so that the server
// holds no more of a large Tournament than the entry that it is storing.
import { readSync, writeFileSync } from 'node:fs';
import type { AccountRef } from '../tournament/stored.ts';
import type { EventType, TournamentEvent } from '../tournament/events.ts';
import { Refused, type Refusal } from '../protocol/refusals.ts';
import type { ImportedTournament } from '../protocol/transfer.ts';
import type { Packed } from './storing.ts';
import { rowOfNew } from '../store/listings.ts';
import { packLargeState } from '../store/snapshots.ts';
import { atVersion, replayEvents } from '../tournament/apply.ts';
import { newTournamentId } from '../platform/tournament-ids.ts';
import { deckEventsOf, pastOf } from './history.ts';
import { readImport, readLargeImport, WHOLE_BYTES } from './read.ts';
import type { Converted } from './tools/convert.ts';

const CHUNK_BYTES = 64 * 1024;
const LARGE_EVENTS: EventType[] = ['participantsAdded', 'roundStarted', 'takenBackImported'];

export interface Checked extends Packed {
  summary: ImportedTournament;
}

export type Verdict = { tournaments: Checked[] } | { refusal: Refusal };

export interface Job {
  owner: AccountRef;
  bytes: number;
  /** `upload` and `output` are file descriptors. */
  upload: number;
  output: number;
}

function bytesAt({ upload, bytes }: Job, position: number, most: number): Buffer {
  const buffer = Buffer.alloc(Math.min(most, bytes - position));
  readSync(upload, buffer, { position });
  return buffer;
}

function* chunksOf(job: Job): Generator<Buffer> {
  for (let at = 0; at < job.bytes; at += CHUNK_BYTES) yield bytesAt(job, at, CHUNK_BYTES);
}

/** Each of the large events begins an entry of its own. */
function inEntries(events: TournamentEvent[]): TournamentEvent[][] {
  const entries: TournamentEvent[][] = [[]];
  events.forEach((event, i) => {
    // The first players share the entry of the Tournament's creation.
    if (i > 1 && LARGE_EVENTS.includes(event.type)) entries.push([]);
    entries.at(-1)?.push(event);
  });
  return entries;
}

async function checked({ file, ...notes }: Converted, { owner, output }: Job): Promise<Checked> {
  function write(piece: Buffer): number {
    writeFileSync(output, piece);
    return piece.length;
  }
  const writeEntry = (events: TournamentEvent[]): number =>
    write(Buffer.from(JSON.stringify(events)));

  const { creation, history, tournament: played } = pastOf(file, { id: newTournamentId(), owner });
  const entryBytes = inEntries([{ type: 'tournamentCreated', ...creation }, ...history]).map(
    writeEntry,
  );
  for (const event of deckEventsOf(file)) {
    entryBytes.push(writeEntry([event]));
    replayEvents(played, [event]);
  }
  const tournament = atVersion(played, entryBytes.length);
  const { id, settings, participants, rounds, status } = tournament.view;
  const counts = { participants: participants.length, rounds: rounds.length };
  return {
    creation,
    row: rowOfNew(tournament, Date.now()),
    entryBytes,
    snapshotBytes: write(await packLargeState(tournament)),
    summary: { id, name: settings.name, ...counts, status, ...notes },
  };
}

/** Returns every Tournament in the upload, or the refusal of the first that is faulty. */
export async function verdictOn(job: Job): Promise<Verdict> {
  try {
    const files =
      job.bytes > WHOLE_BYTES
        ? readLargeImport(bytesAt(job, 0, CHUNK_BYTES), chunksOf(job))
        : readImport(bytesAt(job, 0, job.bytes));
    const tournaments: Checked[] = [];
    for (const file of files) tournaments.push(await checked(file, job));
    return { tournaments };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
