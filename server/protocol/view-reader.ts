import { RADIX, unpackMatches, withChange } from './packing.ts';
import type { RoomState, RoundState } from './room-state.ts';
import type { MatchView, ParticipantView, RoundView, TournamentView } from './view.ts';

/** Remembers one value per key for as long as its source text stays the same. */
class Memo<Value> {
  readonly #entries = new Map<string | number, { source: string; value: Value }>();

  get(key: string | number, source: string, read: () => Value): Value {
    const known = this.#entries.get(key);
    if (known?.source === source) return known.value;
    const value = read();
    this.#entries.set(key, { source, value });
    return value;
  }
}

const keepIfSame = <Item>(before: Item[] | undefined, now: Item[]): Item[] =>
  before !== now && before?.length === now.length && now.every((item, i) => item === before[i])
    ? before
    : now;

/**
 * Turns a room's state into views. Whatever has not changed stays the same object from one view to
 * the next, so that a screen redraws one row for one Result.
 */
export class ViewReader {
  readonly #facts = new Memo<unknown>();
  readonly #participants = new Memo<ParticipantView>();
  readonly #roundFacts = new Memo<Omit<RoundView, 'matches'>>();
  readonly #matches = new Memo<{ matches: MatchView[]; changed: Memo<MatchView> }>();
  #last: TournamentView | undefined;

  read(state: RoomState): TournamentView {
    const facts: Record<string, unknown> = {};
    state.facts.forEach((json, key) => {
      facts[key] = this.#facts.get(key, json, () => JSON.parse(json));
    });
    const participants: ParticipantView[] = [];
    state.participants.forEach((json, id) => {
      participants.push(this.#participants.get(id, json, () => ({ id, ...JSON.parse(json) })));
    });
    // Ids rise in the order of entry; a synced map promises no order.
    participants.sort((a, b) => Number(a.id) - Number(b.id));
    const rounds = state.rounds.map((round, index) => this.#round(round, index));
    this.#last = {
      ...facts,
      version: state.version,
      participants: keepIfSame(this.#last?.participants, participants),
      rounds: keepIfSame(this.#last?.rounds, rounds),
    } as TournamentView;
    return this.#last;
  }

  #round(state: RoundState, index: number): RoundView {
    const known = this.#matches.get(index, state.packed, () => ({
      matches: unpackMatches(state.packed),
      changed: new Memo(),
    }));
    const current = (match: MatchView, i: number): MatchView => {
      const change = state.changes.get(i.toString(RADIX));
      if (change === undefined) return match;
      return known.changed.get(i, change, () => withChange(match, change));
    };
    const last = this.#last?.rounds[index];
    const matches = keepIfSame(
      last?.matches,
      state.changes.size === 0 ? known.matches : known.matches.map(current),
    );
    const facts = this.#roundFacts.get(index, state.facts, () => JSON.parse(state.facts));
    return last?.matches === matches && last.byes === facts.byes ? last : { ...facts, matches };
  }
}
