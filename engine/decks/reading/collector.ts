import {
  DECKLIST_LIMITS,
  type CardGroup,
  type DeckEntry,
  type Decklist,
  type Guess,
  type GuessKind,
  type SkippedLine,
  type SkipReason,
  type Zone,
} from '../decklist.ts';
import { DecklistError } from '../errors.ts';
import { isPasscode } from '../names.ts';

const SHOWN_LENGTH = 100;
// A spreadsheet may have given the count decimals.
const WHOLE_NUMBER = /^(\d+)(?:[.,]0{1,2})?$/;

/** `outside` is a maybeboard, or another pile that is not played. */
export type Pile = Zone | 'outside';

/** `Found` is a card as a file gives it, before it is checked. */
export interface Found {
  name: string;
  quantity: string;
  pile: Pile;
  set?: string;
  number?: string;
  group?: CardGroup;
}

const tidy = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

/** A spreadsheet writes the collector number 1856 as "1,856", and 192 as "192.0". */
const unformatted = (number = ''): string =>
  number.replace(WHOLE_NUMBER, '$1').replace(/^(\d{1,2})[,.\s](\d{3})$/, '$1$2');

const shortened = (text: string): string => tidy(text.slice(0, SHOWN_LENGTH));

/** Every form of list hands its cards in here, so that all meet the same checks. */
export class Collector {
  readonly entries: DeckEntry[] = [];
  readonly #skipped: SkippedLine[] = [];
  readonly #guesses: Guess[] = [];
  readonly #lines = new Map<DeckEntry, number>();
  readonly #takesPasscodes: boolean;
  #name = '';

  constructor({ takesPasscodes = false } = {}) {
    this.#takesPasscodes = takesPasscodes;
  }

  get list(): Decklist {
    const list: Decklist = { entries: this.entries, skipped: this.#skipped };
    if (this.#guesses.length > 0) list.guesses = this.#guesses.sort((a, b) => a.line - b.line);
    if (this.#name) list.name = this.#name;
    return list;
  }

  /** Adds the card and returns its entry, unless the line was skipped. */
  add(line: number, text: string, found: Found): DeckEntry | undefined {
    const { pile: zone, set, group } = found;
    if (zone === 'outside') return this.skip(line, text, 'not-in-deck');
    if (found.name.length > DECKLIST_LIMITS.nameLength) return this.skip(line, text, 'too-long');
    const name = tidy(found.name);
    const isName = /[\p{L}_]/u.test(name) || (this.#takesPasscodes && isPasscode(name));
    if (!isName) return this.skip(line, text, 'no-name');
    if (found.quantity === '') return this.skip(line, text, 'no-quantity');
    const quantity = Number(WHOLE_NUMBER.exec(found.quantity)?.[1]);
    if (quantity === 0) return this.skip(line, text, 'not-in-deck');
    if (!(quantity <= DECKLIST_LIMITS.quantity)) return this.skip(line, text, 'bad-quantity');

    this.#requireRoom();
    const entry: DeckEntry = { name, quantity, zone };
    if (set && /^\w{2,8}(?:-\w{2,3})?$/.test(set)) entry.set = set.toLowerCase();
    const number = unformatted(found.number);
    if (entry.set && /^\S{1,12}$/u.test(number)) entry.number = number;
    if (group) entry.group = group;
    this.entries.push(entry);
    this.#lines.set(entry, line);
    return entry;
  }

  skip(line: number, text: string, reason: SkipReason): undefined {
    this.#requireRoom();
    this.#skipped.push({ line, text: shortened(text), reason });
  }

  guess(kind: GuessKind, entry: DeckEntry): void {
    this.#guesses.push({ kind, card: entry.name, line: this.#lines.get(entry)! });
  }

  name(text: string): void {
    this.#name ||= shortened(text);
  }

  /** XML can hold any number of cards on one line. */
  #requireRoom(): void {
    if (this.entries.length + this.#skipped.length >= DECKLIST_LIMITS.lines) {
      throw new DecklistError('too-long');
    }
  }
}
