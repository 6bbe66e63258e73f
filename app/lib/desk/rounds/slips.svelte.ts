import type { ParticipantId } from '$engine';
import { failureText } from '$lib/api/client.ts';
import { inTurn, tellNotSaved } from '$lib/floor/saving.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { CommandOf } from '$protocol/commands.ts';

const RECENT = 3;

export interface Entry {
  round: number;
  /** None where the slip named no table of its Round. */
  table?: number;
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

  of(round: number): Entry[] {
    return this.#entries.filter((entry) => entry.round === round);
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
    const entry = this.list({ round: command.round, table: command.table, ...words });
    try {
      await inTurn(async () => {
        await live.send(command);
        for (const participant of leavers) {
          if (live.participantsById.get(participant)?.dropped) continue;
          await live.send({ type: 'dropParticipant', participant });
        }
      });
      entry.isSaved = true;
    } catch (failure) {
      entry.problem = failureText(failure);
      tellNotSaved(command.table, failure);
    }
  }
}
