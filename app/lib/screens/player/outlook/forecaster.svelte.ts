import type { Outlook, OutlookQuery, TournamentRecord } from '$engine';
import { toMessage } from '$lib/live/worker-message.ts';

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
/** The player's own Result, or a new Round, redraws the whole page, which gets the processor first. */
const REDRAW_MS = 600;
/** A worker fails when its script does not come, which passes. */
const RETRY_MS = 5_000;

/** Works outlooks out in a Web Worker, one at a time, and always the latest asked for. */
export class Forecaster {
  answer: { outlook: Outlook; question: Question } | undefined = $state.raw();
  failed = $state(false);

  #worker: Worker | undefined;
  #next: Question | undefined;
  #topic: Topic | undefined;
  #state: 'idle' | 'working' | 'resting' = 'idle';
  #rest: ReturnType<typeof setTimeout> | undefined;

  ask(question: Question): void {
    if (this.#topic && !isSameTopic(question.topic, this.#topic)) {
      if (this.#state === 'working') this.stop();
      this.#restFor(REDRAW_MS);
    }
    this.#topic = question.topic;
    this.#next = question;
    if (this.#state === 'idle') this.#work();
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#state = 'idle';
    clearTimeout(this.#rest);
  }

  #restFor(ms: number): void {
    this.#state = 'resting';
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.#work(), ms);
  }

  #work(): void {
    const question = this.#next;
    this.#next = undefined;
    this.#state = question ? 'working' : 'idle';
    if (!question) return;

    const started = Date.now();
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the bundler looks for this form
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onmessage = ({ data }: MessageEvent<Outlook>) => {
      this.answer = { outlook: data, question };
      this.failed = false;
      this.#restFor(Math.min(LONGEST_REST_MS, REST_PER_WORK * (Date.now() - started)));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.answer = undefined;
      this.failed = true;
      this.stop();
      this.#next ??= question;
      this.#restFor(RETRY_MS);
    };
    this.#worker.postMessage([toMessage(question.record), question.query]);
  }
}
