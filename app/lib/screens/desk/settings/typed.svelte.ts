/** Holds what was typed for a value. It stays as typed until the value is changed elsewhere. */
export class Typed {
  #typed = $state.raw<{ text: string; meant: string }>();
  readonly #written: () => string;

  /** `written` gives the value as the form would write it. */
  constructor(written: () => string) {
    this.#written = written;
  }

  get text(): string {
    const written = this.#written();
    return this.#typed?.meant === written ? this.#typed.text : written;
  }

  /** Set the text only after the value has been updated from it. */
  set text(text: string) {
    this.#typed = { text, meant: this.#written() };
  }
}
