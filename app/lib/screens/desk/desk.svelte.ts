import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Desk, Receipt } from '$protocol/answers.ts';
import type { Command } from '$tournament/commands.ts';
import type { Settings } from '$protocol/settings.ts';
import { createContext } from 'svelte';
import { seatingOf } from './draft/seating.ts';
import { Sheets } from './paper/sheets.svelte.ts';
import { Slips } from './rounds/slips.svelte.ts';
import { nextStep, previewOf } from './steps/next-step.ts';

export type DeskTab =
  'pods' | 'round' | 'players' | 'door' | 'standings' | 'bracket' | 'floor' | 'links' | 'settings';

/** Holds what only Organizers see of a Tournament, and what this Organizer has open. */
export class LiveDesk {
  readonly #live: LiveTournament;
  /** This stands in until the socket brings the desk, and once the right to it has gone. */
  #lastKnown: Desk;
  readonly facts = $derived.by(() => (this.#lastKnown = this.#live.desk ?? this.#lastKnown));
  /** The tab that the Organizer chose stays until they take the next step. */
  tab: DeskTab | undefined = $state();
  /** `editing` is the Match whose Result is being set. */
  editing: { round: number; table: number } | undefined = $state.raw();
  /**
   * `lookingBack` holds the earlier Round that is being looked at, and which Round was the latest
   * when it was chosen.
   */
  lookingBack: { round: number; from: number } | undefined = $state.raw();
  /** `isRepairing` tells whether the repair of the running Round is open at this desk. */
  isRepairing = $state(false);
  /** `isPlanning` tells whether the plan is being changed at this desk. */
  isPlanning = $state(false);
  /** `isTyping` tells whether Results are being typed in by table number. */
  isTyping = $state(false);
  /** `paperRound` is the Round that the Organizer has chosen to type in from paper. */
  paperRound: number | undefined = $state();

  /** These names are typed and not yet added. They outlast a change of tab. */
  typedNames = $state('');
  /** These settings are changed and not yet saved. They outlast a change of tab too. */
  unsavedSettings: Partial<Settings> = {};
  readonly slips: Slips;
  readonly sheets: Sheets;
  /** `question` is set while the Organizer is asked whether a step is worth what it gives up. */
  question: { step: string; losses: string[]; answer: (yes: boolean) => void } | undefined =
    $state.raw();

  readonly preview = $derived.by(() => previewOf(this.#live.view, this.facts));
  readonly seating = $derived.by(() => seatingOf(this.#live.view, this.preview));
  readonly step = $derived.by(() => nextStep(this.#live.view, this.facts, this.paperRound));

  /** The desk shows the first of these tabs that the Tournament has. */
  readonly wantedTabs: DeskTab[] = $derived.by(() => {
    const { status, rounds } = this.#live.view;
    const hasRound = rounds.length > 0 || this.preview || this.paperRound;
    const usual = status === 'finished' ? 'standings' : hasRound ? 'round' : 'players';
    const fitting = this.seating && this.step.kind !== 'enter' ? 'pods' : usual;
    return this.tab ? [this.tab, fitting] : [fitting];
  });

  constructor(live: LiveTournament, first: Desk) {
    this.#live = live;
    this.#lastKnown = first;
    this.slips = new Slips(live);
    this.sheets = new Sheets(live.id);
  }

  /** Opens a table of the latest Round. */
  readonly openTable = (table: number): void => {
    this.editing = { round: this.#live.view.rounds.length, table };
  };

  /** Keeps a tab open under its dialog, which a Round paired at another desk would otherwise close. */
  stayOn(tab: DeskTab): void {
    this.tab = tab;
  }

  /** Keeps the facts fresh while the calling component is shown. */
  follow(): void {
    $effect(() => this.#live.subscribe({ desk: true }));
  }

  /** Resolves once the desk shows the change, so that a control stays busy until then. */
  async send(command: Command): Promise<Receipt> {
    const receipt = await this.#live.send(command);
    await this.#live.reaches(receipt.version);
    return receipt;
  }

  /** Moves the Tournament on, and shows the tab that fits the next step. */
  async advance(command: Command): Promise<void> {
    await this.send(command);
    this.tab = undefined;
  }

  /** Asks whether to take a step that has these losses. One without any needs no question. */
  async confirms(step: string, losses: string[]): Promise<boolean> {
    if (losses.length === 0) return true;
    const isWanted = await new Promise<boolean>((answer) => {
      this.question = { step, losses, answer };
    });
    this.question = undefined;
    return isWanted;
  }
}

export const [getDesk, setDesk] = createContext<LiveDesk>();
