import { invalidateAll } from '$app/navigation';
import { request, RequestFailed, tournamentApi } from '$lib/shared/api/client.ts';
import { sendCommand } from '$lib/shared/api/commands.ts';
import type { Brief, Receipt, TournamentPage, Viewer, Views } from '$protocol/answers.ts';
import type { Command } from '$tournament/commands.ts';
import { displayNames } from '$view/names.ts';
import { hasBracket } from '$view/plan.ts';
import { isOver } from '$view/progress.ts';
import { recordOf } from '$view/record.ts';
import type { ParticipantView, TournamentView } from '$protocol/view.ts';
import { createContext } from 'svelte';
import { Throttled } from './throttled.svelte.ts';
import { backoffMs, pause } from '$lib/shared/api/pause.ts';
import { ServerClock } from './server-clock.ts';

const POLL_MS = 10_000;
const PATCH_WAIT_MS = 1_000;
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
  view: TournamentView;
  viewer: Viewer;
  #views: Views;
  readonly overview = $derived.by(() => this.#views.overview);
  readonly player = $derived.by(() => this.#views.player);
  readonly own = $derived.by(() => this.#views.own);
  readonly staff = $derived.by(() => this.#views.staff);
  /**
   * While `brief` is set, the view has only the viewer's Matches, so no standings and no count may
   * be shown.
   */
  brief: Brief | undefined;
  connection: Connection = $state('connecting');
  /** The Tournament is deleted, or this viewer may no longer see it. */
  gone = $state(false);
  /** This number rises whenever the desk may have changed. */
  deskVersion = $state(0);

  // The list is derived by itself, so that a Result does not rebuild what depends on the list
  // alone.
  readonly participants = $derived.by(() => this.view.participants);
  readonly participantsById: ReadonlyMap<string, ParticipantView> = $derived(
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    new Map(this.participants.map((participant) => [participant.id, participant])),
  );
  readonly names = $derived(displayNames(this.participants));
  readonly record = $derived.by(() => recordOf(this.view));
  readonly hasBracket = $derived.by(() => hasBracket(this.view));
  // Each value below is computed only while something shows it.
  /**
   * `ranked` holds the standings and the record that they come from, which may be a moment behind
   * `record`.
   */
  readonly ranked = $derived.by(() => this.#throttled.ranked.of(this.view));
  readonly standings = $derived(this.ranked.value);
  readonly places = $derived.by(() => this.#throttled.places.of(this.view).value);
  readonly brackets = $derived.by(() =>
    this.hasBracket ? this.#throttled.brackets.of(this.view).value : [],
  );
  readonly bracket = $derived(this.brackets[0]);
  readonly entrants = $derived.by(() => this.#throttled.entrants.of(this.view).value);

  readonly #clock: ServerClock;
  readonly #throttled = {
    ranked: new Throttled('standings'),
    places: new Throttled('finalPlaces'),
    brackets: new Throttled('brackets'),
    entrants: new Throttled('entrantsIn'),
  };
  #attempt: AbortController | undefined;
  #failures = 0;
  #blockedSockets = 0;

  constructor({ view, viewer, views, now, brief }: TournamentPage) {
    this.id = view.id;
    this.view = $state.raw(view);
    this.viewer = $state.raw(viewer);
    this.#views = $state.raw(views);
    this.brief = $state.raw(brief);
    this.#clock = new ServerClock(now);
  }

  /** Returns the server's time, and is reactive. */
  get now(): number {
    return this.#clock.now;
  }

  readonly nameOf = (id: string): string => this.names.get(id) ?? `#${id}`;

  /** Resolves once the command is committed. Throws `RequestFailed`. */
  async send(command: Command, until?: AbortSignal): Promise<Receipt> {
    const receipt = await sendCommand(this.id, command, until);
    this.#deskChanged(receipt.version);
    if (receipt.key || this.connection !== 'live') {
      await this.catchUp();
      // A socket keeps the credentials it was opened with.
      this.#attempt?.abort();
    } else {
      setTimeout(() => this.view.version < receipt.version && this.catchUp(), PATCH_WAIT_MS);
    }
    return receipt;
  }

  /** Reads the view now. If that fails, the socket or the next poll brings it. */
  catchUp(): Promise<void> {
    return this.#refresh().catch(() => {});
  }

  /** Keeps up with the server until the returned function is called. */
  follow(): () => void {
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
        if (this.brief) void this.catchUp();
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
        view: (view) => {
          if (!hasView && view.version < held) void this.#startOver(view);
          hasView = true;
          this.#show(view);
          this.connection = 'live';
          this.#failures = this.#blockedSockets = 0;
        },
        viewer: (viewer) => (this.viewer = viewer),
        views: (views) => (this.#views = views),
        desk: (version) => this.#deskChanged(version),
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
    if (this.connection !== 'offline' && !this.brief) {
      this.connection = 'resting';
      await pause(POLL_MS, signal);
      if (signal.aborted || (document.hidden && isOver(this.view))) return;
    }
    const path = `${tournamentApi(this.id)}/version`;
    const held = this.view.version;
    const { version } = await request<{ version: number }>('GET', path);
    if (version < held) await this.#startOver();
    else if (this.brief || version > this.view.version) await this.#refresh();
    this.connection = 'resting';
    this.#failures = 0;
  }

  async #refresh(): Promise<void> {
    const { view, viewer, views, now } = await request<TournamentPage>(
      'GET',
      tournamentApi(this.id),
    );
    this.#clock.sample(now);
    if (view.version >= this.view.version) [this.viewer, this.#views] = [viewer, views];
    this.#show(view);
  }

  /** The server has gone back to a backup, so whatever else the page has read is void too. */
  #startOver(view = this.view): Promise<void> {
    this.view = view;
    return invalidateAll();
  }

  #show(view: TournamentView): void {
    if (view.version >= this.view.version) {
      for (const throttled of Object.values(this.#throttled)) throttled.expectChange();
      this.view = view;
      this.brief = undefined;
    }
    if (this.connection !== 'live') this.#deskChanged(view.version);
  }

  #deskChanged(version: number): void {
    this.deskVersion = Math.max(this.deskVersion, version);
  }
}

export const [getTournament, setTournament] = createContext<LiveTournament>();
