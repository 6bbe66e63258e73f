import type { Outlook, OutlookQuery, TournamentRecord } from '$engine';
import { wrap } from './parcel.ts';

interface Question {
  record: TournamentRecord;
  query: OutlookQuery;
  /** An answer stays on show while a newer one is worked out, but only under the same topic. */
  topic: Topic;
}

type Topic = unknown[];

export const isSameTopic = (a: Topic, b?: Topic): boolean =>
  a.length === b?.length && a.every((part, index) => part === b[index]);

/** Results of a large event come by the second; the worker rests between, for the battery. */
const REST_PER_WORK = 4;
const LONGEST_REST_MS = 15_000;

/** Works outlooks out in a Web Worker, one at a time, and always the latest asked for. */
export class Forecaster {
  answer: { outlook: Outlook; question: Question } | undefined = $state.raw();
  failed = $state(false);

  #worker: Worker | undefined;
  #next: Question | undefined;
  #topic: Topic | undefined;
  #busy = false;
  #rest: ReturnType<typeof setTimeout> | undefined;

  ask(question: Question): void {
    if (!isSameTopic(question.topic, this.#topic)) this.stop();
    this.#topic = question.topic;
    this.#next = question;
    if (!this.#busy) this.#work();
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
    clearTimeout(this.#rest);
  }

  #work(): void {
    const question = this.#next;
    this.#next = undefined;
    this.#busy = question !== undefined;
    if (!question) return;

    const started = Date.now();
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the bundler looks for this form
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onmessage = ({ data }: MessageEvent<Outlook>) => {
      this.answer = { outlook: data, question };
      this.failed = false;
      const restMs = Math.min(LONGEST_REST_MS, REST_PER_WORK * (Date.now() - started));
      this.#rest = setTimeout(() => this.#work(), restMs);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.answer = undefined;
      this.failed = true;
      this.stop();
    };
    this.#worker.postMessage([wrap(question.record), question.query]);
  }
}
