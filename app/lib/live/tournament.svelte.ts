import { invalidateAll } from '$app/navigation';
/* eslint-disable svelte/prefer-svelte-reactivity -- no screen reads a collection that changes */
import { request, RequestFailed, tournamentApi } from '$lib/shared/api/client.ts';
import { sendCommand } from '$lib/shared/api/commands.ts';
import type { Receipt } from '$protocol/answers.ts';
import type { PartName, PartsAnswer, Snapshot, Subscription } from '$protocol/parts.ts';
import { ViewBuilder } from '$view/from-parts.ts';
import type { Command } from '$tournament/commands.ts';
import { displayNames } from '$view/names.ts';
import { hasBracket } from '$view/plan.ts';
import { isOver } from '$view/progress.ts';
import type { ParticipantView, TournamentView } from '$protocol/view.ts';
import { createContext } from 'svelte';
import type { Rankings } from './rankings.ts';
import { backoffMs, pause } from '$lib/shared/api/pause.ts';
import { HeldParts, partsPath } from './subscription.ts';
import { nextTask } from '$lib/shared/ui/gradual.ts';
import { ServerClock } from './server-clock.ts';

const POLL_MS = 10_000;
const PATCH_WAIT_MS = 1_000;
const VERSION_WAIT_MS = 3_000;
/**
 * After this many failed sockets in a row, the network or the server's limit is taken to let none
 * through.
 */
const BLOCKED_SOCKETS = 2;
/**
 * At most this many polls come between two tries of a socket, which may each hang for longer than a
 * poll waits.
 */
const MOST_POLLS = 6;

/**
 * While `resting`, the page only polls now and then, because the Tournament is over or no socket
 * gets through.
 */
export type Connection = 'connecting' | 'live' | 'resting' | 'offline';

/** Holds one Tournament as this viewer sees it, and keeps it up to date while `follow` runs. */
export class LiveTournament {
  readonly id: string;
  #snapshot: Snapshot;
  /** Without the field, the view has only the player's own Matches and opponents. */
  readonly view: TournamentView = $derived.by(() => this.#builder.build(this.#snapshot));
  readonly viewer = $derived.by(() => this.#snapshot.viewer);
  readonly overview = $derived.by(() => this.#snapshot.parts.overview);
  /** `player` is the viewer, or else the Participant whom they follow. */
  readonly player = $derived.by(() => this.#snapshot.parts.player ?? null);
  readonly own = $derived.by(() => this.#snapshot.parts.own ?? null);
  readonly staff = $derived.by(() => this.#snapshot.parts.staff ?? null);
  /** An Organizer has the desk while something subscribes to it. */
  readonly desk = $derived.by(() => this.#snapshot.parts.desk ?? null);
  /** In a hall, the player's page has the field only inside `WithField`. */
  readonly hasField = $derived.by(() => this.#snapshot.parts.list !== undefined);
  connection: Connection = $state('connecting');
  /** The Tournament is deleted, or this viewer may no longer see it. */
  gone = $state(false);
  /** This number rises whenever a Registered deck may have changed that the viewer sees. */
  deckChanges = $state(0);
  /** `WithField` sets this once the engine has been loaded. */
  rankings: Rankings | undefined;

  // The list is derived by itself, so that a Result does not rebuild what depends on the list
  // alone.
  readonly participants = $derived.by(() => this.view.participants);
  readonly participantsById: ReadonlyMap<string, ParticipantView> = $derived(
    new Map(this.participants.map((participant) => [participant.id, participant])),
  );
  readonly names = $derived.by(() => {
    const names = displayNames(this.participants);
    if (!this.hasField)
      for (const [id, name] of Object.entries(this.player?.names ?? {})) names.set(id, name);
    return names;
  });
  readonly record = $derived.by(() => this.#rankings.recordOf(this.view));
  readonly hasBracket = $derived.by(() => hasBracket(this.view));
  // Each value below is computed only while something shows it.
  /**
   * `ranked` holds the standings and the record that they come from, which may be a moment behind
   * `record`.
   */
  readonly ranked = $derived.by(() => this.#rankings.ranked.of(this.view));
  readonly standings = $derived(this.ranked.value);
  readonly places = $derived.by(() => this.#rankings.places.of(this.view).value);
  readonly brackets = $derived.by(() =>
    this.hasBracket ? this.#rankings.brackets.of(this.view).value : [],
  );
  readonly bracket = $derived(this.brackets[0]);
  readonly entrants = $derived.by(() => this.#rankings.entrants.of(this.view).value);

  readonly #clock: ServerClock;
  readonly #builder = new ViewBuilder();
  readonly #held = new HeldParts();
  readonly #subscriptions = new Set<Subscription>();
  /** These wait for the screen to show a version. */
  readonly #waiting = new Set<() => void>();
  #unpacking: Snapshot | undefined;
  #resubscribe: (() => void) | undefined;
  #attempt: AbortController | undefined;
  #failures = 0;
  #blockedSockets = 0;

  constructor({ version, viewer, parts, now }: PartsAnswer) {
    this.id = parts.event.id;
    this.#snapshot = $state.raw({ version, viewer, parts });
    this.#held.keep(parts);
    this.#clock = new ServerClock(now);
  }

  /** Returns the server's time, and is reactive. */
  get now(): number {
    return this.#clock.now;
  }

  readonly nameOf = (id: string): string => this.names.get(id) ?? `#${id}`;

  /** Asks for more than every screen has, until the returned function is called. */
  subscribe(subscription: Subscription): () => void {
    // What one change of tab gives up and asks for again is one Subscription, or none.
    const tell = (): void =>
      queueMicrotask(() => {
        if (this.connection === 'live') this.#resubscribe?.();
        else if (this.connection !== 'connecting' && this.#lacks()) void this.catchUp();
      });
    this.#subscriptions.add(subscription);
    tell();
    return () => void (this.#subscriptions.delete(subscription), tell());
  }

  /** Resolves once the command is committed. Throws `RequestFailed`. */
  async send(command: Command, until?: AbortSignal): Promise<Receipt> {
    const receipt = await sendCommand(this.id, command, until);
    if (receipt.key || this.connection !== 'live') {
      await this.catchUp();
      // A socket keeps the credentials it was opened with.
      this.#attempt?.abort();
    } else {
      setTimeout(() => this.view.version < receipt.version && this.catchUp(), PATCH_WAIT_MS);
    }
    return receipt;
  }

  /** Resolves once the screen shows this version, or has waited long enough for it. */
  reaches(version: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => void (this.#waiting.delete(check), resolve());
      const check = (): unknown => this.#snapshot.version >= version && done();
      this.#waiting.add(check);
      setTimeout(done, VERSION_WAIT_MS);
      check();
    });
  }

  /** Has the worker rank the field, so that the standings can be shown without a stall. */
  async rankAhead(): Promise<void> {
    const { ranked, entrants, places, brackets } = this.#rankings;
    const inBracket = this.hasBracket || isOver(this.view) ? [places, brackets] : [];
    for (const one of [entrants, ...inBracket, ranked]) await one.prepare(this.view);
  }

  /** Reads the view now. If that fails, the socket or the next poll brings it. */
  catchUp(): Promise<void> {
    return this.#refresh().catch(() => {});
  }

  /** Keeps up with the server until the returned function is called. */
  follow(subscription: Subscription = { field: true }): () => void {
    this.#subscriptions.add(subscription);
    const following = new AbortController();
    const { signal } = following;
    signal.addEventListener('abort', () => this.#attempt?.abort());
    // A socket that was open on the old network is dead on the new one.
    for (const change of ['online', 'offline']) {
      window.addEventListener(change, () => this.#attempt?.abort(), { signal });
    }
    void this.#keepUp(signal);
    return () => following.abort();
  }

  async #keepUp(following: AbortSignal): Promise<void> {
    while (!following.aborted && !this.gone) {
      this.#attempt = new AbortController();
      const { signal } = this.#attempt;
      try {
        await (isOver(this.view) ? this.#poll(signal) : this.#listen(signal));
      } catch (failure) {
        if (signal.aborted) continue;
        this.gone = failure instanceof RequestFailed && failure.refusal?.code === 'not-found';
        this.connection = 'offline';
        // The rest of the field must not wait for a socket.
        if (this.#lacks()) void this.catchUp();
        await pause(backoffMs(this.#failures++), signal);
      }
    }
  }

  async #listen(signal: AbortSignal): Promise<void> {
    const socket = await import('./socket.ts').catch(() => undefined);
    // Chromium never retries an import that has failed once, and polling beats a dead page.
    if (!socket) return this.#poll(signal);
    const held = this.view.version;
    let hasView = false;
    const end = await socket.listen(
      this.id,
      {
        wanted: () => [this.#wanted, this.#held.byTag],
        snapshot: (snapshot, resubscribe) => {
          if (!hasView && snapshot.version < held) void this.#startOver(snapshot);
          // A deck may have changed between two sockets.
          if (!hasView && (this.#resubscribe || snapshot.version > held)) this.deckChanges++;
          hasView = true;
          this.#resubscribe = resubscribe;
          resubscribe();
          this.#show(snapshot);
          this.connection = 'live';
          this.#failures = this.#blockedSockets = 0;
        },
        decks: () => this.deckChanges++,
        tick: (time, isFirst) => (isFirst ? this.#clock.reset(time) : this.#clock.sample(time)),
      },
      signal,
    );
    if (end === 'rights-lost') return void (this.gone = true);
    const isBlocked = !hasView && !signal.aborted && ++this.#blockedSockets >= BLOCKED_SOCKETS;
    if (!isBlocked) throw new Error('The socket closed.');
    const polls = Math.min(MOST_POLLS, this.#blockedSockets - 1);
    for (let poll = 0; poll < polls && !signal.aborted; poll++) await this.#poll(signal);
  }

  async #poll(signal: AbortSignal): Promise<void> {
    if (this.connection !== 'offline' && !this.#lacks()) {
      this.connection = 'resting';
      await pause(POLL_MS, signal);
      if (signal.aborted || (document.hidden && isOver(this.view))) return;
    }
    const path = `${tournamentApi(this.id)}/version`;
    const held = this.view.version;
    const { version } = await request<{ version: number }>('GET', path);
    if (version < held) await this.#startOver();
    else if (this.#lacks() || version > this.view.version) await this.#refresh();
    this.connection = 'resting';
    this.#failures = 0;
  }

  get #rankings(): Rankings {
    if (!this.rankings) throw new Error('Ranks can be read only inside WithField.');
    return this.rankings;
  }

  get #wanted(): Subscription {
    return Object.assign({}, ...this.#subscriptions);
  }

  /** Tells whether a Snapshot is without something that the screen shows. */
  #lacks({ parts, viewer }: Snapshot = this.#snapshot): boolean {
    const { field, desk, follow } = this.#wanted;
    return Boolean(
      (field && !parts.list) ||
      (desk && viewer.organizer && !parts.desk) ||
      (follow && !viewer.participant && parts.player?.id !== follow),
    );
  }

  async #refresh(): Promise<void> {
    const byTag = this.#held.byTag;
    const path = partsPath(this.id, { ...this.#wanted, holds: [...byTag.keys()] });
    const { now, held, ...snapshot } = await request<PartsAnswer>('GET', path);
    const parts: Partial<Record<PartName, unknown>> = snapshot.parts;
    for (const [name, tag] of Object.entries(held)) parts[name as PartName] = byTag.get(tag!);
    this.#clock.sample(now);
    if (snapshot.version > this.#snapshot.version) this.deckChanges++;
    this.#show(snapshot);
  }

  /** The server has gone back to a backup, so whatever else the page has read is void too. */
  #startOver(snapshot = this.#snapshot): Promise<void> {
    this.#snapshot = snapshot;
    return invalidateAll();
  }

  #show(snapshot: Snapshot): void {
    this.#held.keep(snapshot.parts);
    // An answer to an earlier Subscription must not take the field from a page that shows it.
    const losesField = this.hasField && this.#wanted.field && !snapshot.parts.list;
    if (snapshot.version < this.#snapshot.version || losesField) return;
    if (this.#unpacking || (!this.hasField && snapshot.parts.list)) void this.#unpack(snapshot);
    else this.#take(snapshot);
  }

  /** A field that has just come is unpacked a Round at a time, while later Snapshots wait. */
  async #unpack(snapshot: Snapshot): Promise<void> {
    const earlier = this.#unpacking;
    if (snapshot.version >= (earlier?.version ?? 0)) this.#unpacking = snapshot;
    if (earlier) return;
    for (const step of this.#builder.stepsFor(snapshot.parts)) await nextTask().then(step);
    await nextTask();
    this.#take(this.#unpacking!);
    this.#unpacking = undefined;
  }

  #take(snapshot: Snapshot): void {
    this.rankings?.expectChange();
    this.#snapshot = snapshot;
    for (const check of this.#waiting) check();
  }
}

export const [getTournament, setTournament] = createContext<LiveTournament>();
