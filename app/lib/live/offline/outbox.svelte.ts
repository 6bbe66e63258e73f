import { beforeNavigate } from '$app/navigation';
import type { Result } from '$engine';
import { failureText, RequestFailed } from '$lib/shared/api/client.ts';
import { randomId } from '$lib/shared/api/commands.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { resultText } from '$lib/shared/text/results.ts';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';
import type { CommandOf } from '$tournament/commands.ts';
import { createContext, onMount } from 'svelte';
import { keep, recall } from '$lib/shared/storage.ts';

/**
 * A command names its Round and Seats, so the server applies it to no other Match, however late it
 * comes.
 */
export type ReportCommand = CommandOf<'reportResult' | 'disputeResult'> & { seats: string[] };

interface PendingReport {
  command: ReportCommand;
  /** `text` is what the command says, in words. */
  text: string;
  /** `refused` says why the command did not count. */
  refused?: string;
}

/** A report that takes longer than this is shown as waiting. */
const PATIENCE_MS = 3_000;
const TOO_LATE = ['round-not-current', 'no-running-round', 'result-is-final'];

function whyRefused(failure: unknown): string {
  const code = failure instanceof RequestFailed ? failure.refusal?.code : undefined;
  return TOO_LATE.includes(code ?? '') ? m.report_too_late() : failureText(failure);
}

/** Keeps the viewer's report or dispute on the device until the server has answered it. */
export class Outbox {
  readonly #live: LiveTournament;
  #key = '';
  #pending: PendingReport | undefined = $state.raw();
  #isSlow = $state(true);
  #sending: AbortController | undefined;
  #previous: Promise<void> | undefined;

  constructor(live: LiveTournament) {
    this.#live = live;
    onMount(() => {
      this.#chooseKey();
      this.#pending = recall(this.#key);
      if (this.#pending && !this.#pending.refused) void this.#deliver(this.#pending);
      return () => this.#sending?.abort();
    });
    // No other page would send the waiting report, and none would load without a connection.
    beforeNavigate(({ cancel, willUnload }) => {
      if (!this.waiting || willUnload) return;
      cancel();
      toast(m.report_waiting_text(), 'bad');
    });
  }

  /** A report stays under its sender's key, even if the device has lost that place meanwhile. */
  #chooseKey(): void {
    this.#key = `kept:report:${this.#live.id}:${this.#live.viewer.participant}`;
  }

  get waiting(): PendingReport | undefined {
    return this.#isSlow && !this.#pending?.refused ? this.#pending : undefined;
  }

  get failed(): PendingReport | undefined {
    return this.#pending?.refused ? this.#pending : undefined;
  }

  /**
   * Sends a report in place of any that still waits. Resolves once it is answered or shown as
   * waiting.
   */
  async send(command: ReportCommand, text: string): Promise<void> {
    const report = { command: { ...command, id: randomId() }, text };
    this.#isSlow = this.#live.connection === 'offline';
    this.#chooseKey();
    this.#store(report);
    const patience = new Promise((done) => setTimeout(done, this.#isSlow ? 0 : PATIENCE_MS));
    await Promise.race([this.#deliver(report), patience]);
    this.#isSlow = true;
  }

  dismiss(): void {
    this.#settle(this.#pending);
  }

  #store(report?: PendingReport): void {
    this.#pending = report;
    keep(this.#key, report);
  }

  #settle(report?: PendingReport, outcome?: PendingReport): void {
    // Another tab may have stored a newer report meanwhile.
    if (recall<PendingReport>(this.#key)?.command.id === report?.command.id) this.#store(outcome);
    else this.#pending = outcome;
  }

  /** A report that came too late has lost nothing if the Match's Result says the same. */
  async #afterRefusal(report: PendingReport, failure: unknown): Promise<PendingReport | undefined> {
    const live = this.#live;
    const { command } = report;
    await live.catchUp();
    const { matches = [], bestOf = 1 } = live.view.rounds[command.round - 1] ?? {};
    const match = matches.find(({ seats }) => String(seats) === String(command.seats));
    const describe = (result: Result): string => resultText(command.seats, result, bestOf, String);
    const isStanding =
      match?.wins &&
      command.type === 'reportResult' &&
      describe({ ...match, wins: match.wins }) === describe(command);
    return isStanding ? undefined : { ...report, refused: whyRefused(failure) };
  }

  #deliver(report: PendingReport): Promise<void> {
    this.#sending?.abort();
    const { signal } = (this.#sending = new AbortController());
    const attempt = async (): Promise<void> => {
      if (signal.aborted) return;
      const outcome = await this.#live.send(report.command, signal).then(
        () => undefined,
        (failure) => (signal.aborted ? undefined : this.#afterRefusal(report, failure)),
      );
      if (!signal.aborted) this.#settle(report, outcome);
    };
    // Reports go one at a time, so that a correction cannot be overtaken by what it corrects.
    return (this.#previous = Promise.resolve(this.#previous).then(attempt));
  }
}

export const [getOutbox, setOutbox] = createContext<Outbox>();
