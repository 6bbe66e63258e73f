import type { ParticipantId } from '$engine';
import { failureText } from '$lib/api/client.ts';
import { forgetFailure, inTurn, tellNotSaved } from '$lib/floor/saving.svelte.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { CommandOf } from '$protocol/commands.ts';

const RECENT = 3;

export interface Entry {
  round: number;
  /** None where the slip named no table of its Round. */
  table?: number;
  seats?: ParticipantId[];
  text: string;
  isSaved?: boolean;
  problem?: string;
  /** The other Result that a phone had reported. */
  replaced?: string;
}

/** The slips that were typed at this desk. They outlast a change of tab. */
export class Slips {
  readonly #live: LiveTournament;
  #entries: Entry[] = $state([]);

  constructor(live: LiveTournament) {
    this.#live = live;
  }

  /** Without those that were saved for a Match that a take-back or a repair has since undone. */
  of(round: number): Entry[] {
    const matches = this.#live.view.rounds[round - 1]?.matches;
    const holds = ({ isSaved, table, seats }: Entry): boolean =>
      !isSaved || String(matches?.find((match) => match.table === table)?.seats) === String(seats);
    return this.#entries.filter((entry) => entry.round === round && holds(entry));
  }

  /** It takes the place of an earlier slip for its table. */
  list(entry: Entry): Entry {
    const stays = ({ table, isSaved, replaced }: Entry, index: number): boolean =>
      (!table || table !== entry.table) &&
      (!isSaved || replaced !== undefined || index < RECENT - 1);
    this.#entries = [entry, ...this.of(entry.round).filter(stays)];
    return this.#entries[0]!;
  }

  readonly remove = (gone: Entry): void => {
    this.#entries = this.#entries.filter((entry) => entry !== gone);
  };

  async save(
    command: CommandOf<'setResult'>,
    leavers: ParticipantId[],
    words: Pick<Entry, 'text' | 'replaced'>,
  ): Promise<void> {
    const live = this.#live;
    const { round, table, seats } = command;
    const place = { tournament: live.id, round, table };
    const entry = this.list({ round, table, seats, ...words });
    let unsaved = words.text;
    try {
      await inTurn(async () => {
        await live.send(command);
        for (const participant of leavers) {
          if (live.participantsById.get(participant)?.dropped) continue;
          unsaved = m.floor_entry_drop_alone({ name: live.nameOf(participant) });
          await live.send({ type: 'dropParticipant', participant });
        }
      });
      entry.isSaved = true;
      forgetFailure(place);
    } catch (failure) {
      entry.problem = failureText(failure);
      tellNotSaved(place, unsaved, failure);
    }
  }
}
