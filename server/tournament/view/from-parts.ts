import { unpackList, unpackMatches, withChange } from '../../protocol/packing.ts';
import type { ListPart, Parts, RoundFacts, RoundPart, Snapshot } from '../../protocol/parts.ts';
import type { MatchView, ParticipantView, RoundView, TournamentView } from '../../protocol/view.ts';
import type { Place } from '../../protocol/views.ts';
import { byId } from './lookups.ts';
import { haveSameItems, jsonOf } from './memoize.ts';

const byEntry = (a: ParticipantView, b: ParticipantView): number => Number(a.id) - Number(b.id);

function withListChanges(packed: ParticipantView[], { changes }: ListPart): ParticipantView[] {
  return changes ? [...byId([...packed, ...changes]).values()].sort(byEntry) : packed;
}

function ownRound(facts: RoundFacts, id?: string, place?: Place): RoundView {
  const matches = typeof place === 'object' && place ? [place] : [];
  const ifHad = (had: Place): string[] => (id && place === had ? [id] : []);
  return { ...facts, matches, byes: ifHad('bye'), losses: ifHad('loss') };
}

/**
 * Puts a screen's Parts together. Whatever has not changed stays the same object from one view to
 * the next, so that a screen redraws one row for one Result.
 */
export class ViewBuilder {
  readonly #known = new Map<string, { inputs: unknown[]; value: unknown }>();

  /** Without the field, the view has only the player's own Matches and opponents. */
  build({ version, parts }: Pick<Snapshot, 'version' | 'parts'>): TournamentView {
    const { event, player, list, entries } = parts;
    const rounds = event.rounds.map((facts, i) => {
      const [part, place] = [parts[`round${i + 1}`], player?.places[i]];
      return part
        ? this.#round(i, facts, part)
        : this.#keep(`own ${i}`, [facts, player?.id, place], () =>
            ownRound(facts, player?.id, place),
          );
    });
    return {
      ...event,
      version,
      returning: [],
      ...entries,
      participants: list ? this.#list(list) : this.#people(player),
      rounds: this.#keep('rounds', rounds, () => rounds),
    };
  }

  /**
   * Each step does a share of what `build` would do for a field that is new, and writes a Round out
   * for the worker.
   */
  stepsFor(parts: Parts): (() => unknown)[] {
    const rounds = parts.event.rounds.map(
      (facts, i) => () => jsonOf(this.#round(i, facts, parts[`round${i + 1}`]!)),
    );
    return [() => jsonOf(this.#list(parts.list!)), ...rounds];
  }

  #keep<Value>(key: string, inputs: unknown[], make: () => Value): Value {
    if (!haveSameItems(inputs, this.#known.get(key)?.inputs))
      this.#known.set(key, { inputs, value: make() });
    return this.#known.get(key)!.value as Value;
  }

  #people(player: Parts['player']): ParticipantView[] {
    return this.#keep('people', [player?.people], () => (player?.people ?? []).toSorted(byEntry));
  }

  #list(part: ListPart): ParticipantView[] {
    const packed = this.#keep('packed list', [part.packed], () => unpackList(part.packed));
    return this.#keep('list', [packed, part.changes], () => withListChanges(packed, part));
  }

  #round(index: number, facts: RoundFacts, part: RoundPart): RoundView {
    const { packed, changes, count, byes, losses } = part;
    const { before, changed } = this.#keep(`packed ${index}`, [packed], () => ({
      before: unpackMatches(packed),
      changed: [] as [change: string, match: MatchView][],
    }));
    function current(_: unknown, i: number): MatchView {
      const change = changes?.[i];
      if (change === undefined) return before[i]!;
      if (changed[i]?.[0] !== change) changed[i] = [change, withChange(before[i], change)];
      return changed[i][1];
    }
    const matches = this.#keep(`matches ${index}`, [before, changes, count], () =>
      Array.from({ length: count }, current),
    );
    return this.#keep(`round ${index}`, [facts, matches, byes, losses], () => ({
      ...facts,
      matches,
      byes,
      ...(losses && { losses }),
    }));
  }
}
