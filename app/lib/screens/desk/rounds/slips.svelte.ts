import type { ParticipantId } from '$engine';
import { failureText } from '$lib/shared/api/client.ts';
import { forgetFailure, inTurn, tellNotSaved } from '$lib/screens/judge/saving.svelte.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { CommandOf } from '$tournament/commands.ts';

const RECENT = 3;

export interface Slip {
  round: number;
  /** The table is absent if the slip named no table of its Round. */
  table?: number;
  seats?: ParticipantId[];
  text: string;
  isSaved?: boolean;
  problem?: string;
  /** `replaced` is the different Result that a phone had reported. */
  replaced?: string;
}

/** Holds the slips that were typed at this desk. They outlast a change of tab. */
export class Slips {
  readonly #live: LiveTournament;
  #slips: Slip[] = $state([]);

  constructor(live: LiveTournament) {
    this.#live = live;
  }

  /**
   * Returns a Round's slips, except those saved for a Match that a take-back or a repair has since
   * undone.
   */
  of(round: number): Slip[] {
    const matches = this.#live.view.rounds[round - 1]?.matches;
    const holds = ({ isSaved, table, seats }: Slip): boolean =>
      !isSaved || String(matches?.find((match) => match.table === table)?.seats) === String(seats);
    return this.#slips.filter((slip) => slip.round === round && holds(slip));
  }

  /** Adds a slip, in place of any earlier one for its table. */
  list(slip: Slip): Slip {
    const stays = ({ table, isSaved, replaced }: Slip, index: number): boolean =>
      (!table || table !== slip.table) &&
      (!isSaved || replaced !== undefined || index < RECENT - 1);
    this.#slips = [slip, ...this.of(slip.round).filter(stays)];
    return this.#slips[0]!;
  }

  readonly remove = (gone: Slip): void => {
    this.#slips = this.#slips.filter((slip) => slip !== gone);
  };

  async save(
    command: CommandOf<'setResult'>,
    leavers: ParticipantId[],
    words: Pick<Slip, 'text' | 'replaced'>,
  ): Promise<void> {
    const live = this.#live;
    const { round, table, seats } = command;
    const place = { tournament: live.id, round, table };
    const slip = this.list({ round, table, seats, ...words });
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
      slip.isSaved = true;
      forgetFailure(place);
    } catch (failure) {
      slip.problem = failureText(failure);
      tellNotSaved(place, unsaved, failure);
    }
  }
}
