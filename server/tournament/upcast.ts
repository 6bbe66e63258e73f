// This is the one place that knows how earlier releases stored their events.
import type { EventOf, EventType, TournamentEvent } from './events.ts';
import type { StoredOpening, StoredRound, Tables } from './stored.ts';
import { impliedGame } from './view/game.ts';

/**
 * Raise this number when a released event changes shape, and add a step from the version before.
 */
const VERSION = 2;

/** Release 0.1.0 wrote version 1, without saying so. */
export interface StoredEvent {
  type: EventType;
  v?: number;
}

/** Version 1 knew no Phases: only the stage before a cut, and the cut with its seeds. */
type OldRound = Omit<StoredRound, 'phase'>;
type OldSeeds = { cutSeeds: string[] | null };

/** Version 1 had these fields in another shape. */
interface Version1 {
  roundPaired: { proposal: Tables & OldSeeds & Pick<OldRound, 'stage'> };
  roundStarted: OldSeeds & { round: OldRound };
  takenBackImported: { rounds: OldRound[] };
}

type Old<Type extends EventType> = Type extends keyof Version1
  ? Omit<EventOf<Type>, keyof Version1[Type]> & Version1[Type]
  : EventOf<Type>;

const phaseOf = (stage: OldRound['stage']): number => (stage === 'cut' ? 1 : 0);

const withPhase = (round: OldRound): StoredRound => ({ ...round, phase: phaseOf(round.stage) });

function openingOf(number: number, { cutSeeds }: OldSeeds): { opening?: StoredOpening } {
  if (cutSeeds) return { opening: { after: number - 1, entrants: cutSeeds } };
  return number === 1 ? { opening: { after: 0 } } : {};
}

const fromVersion1: { [Type in EventType]?: (event: Old<Type>) => EventOf<Type> } = {
  tournamentCreated: (event) => ({
    ...event,
    settings: {
      ...event.settings,
      game: impliedGame(event.settings),
      phases: null,
      lastTable: null,
      divisions: [],
      waitingList: false,
      checkIn: false,
      shortNames: false,
      listsRequired: false,
      listsDueAt: null,
      openLists: 'none',
    },
  }),
  // Nobody could choose a Game, and one event does not hold both settings that imply it.
  settingsChanged: (event) =>
    'ruleset' in event.changes || 'format' in event.changes
      ? { ...event, impliesGame: true }
      : event,
  tournamentFinished: (event) => ({ ...event, keepsPreview: false }),
  tournamentCancelled: (event) => ({ ...event, keepsPreview: false }),
  roundPaired({ proposal, ...event }) {
    const { stage, matches, byes } = proposal;
    const opening = openingOf(event.number, proposal);
    return { ...event, proposal: { phase: phaseOf(stage), ...opening, matches, byes } };
  },
  roundStarted: ({ type, number, round, cutSeeds }) => ({
    ...{ type, number, round: withPhase(round) },
    ...openingOf(number, { cutSeeds }),
  }),
  takenBackImported: ({ type, rounds }) => ({ type, rounds: rounds.map(withPhase) }),
  repairProposed: (event) => ({ ...event, reseated: [] }),
  // Extra time and calls stayed on the table's number.
  roundRepaired: (event) => ({
    ...event,
    matches: event.matches.map((match) => ({ ...match, continues: match.table })),
  }),
};

/** In version 1 the first Judge turned on the calls alone, so those tell of an event with Judges. */
function withJudging(event: TournamentEvent): TournamentEvent {
  if (event.type === 'tournamentCreated')
    return { ...event, settings: { ...event.settings, judging: event.settings.judgeCalls } };
  if (event.type !== 'settingsChanged' || !event.changes.judgeCalls) return event;
  return { ...event, changes: { ...event.changes, judging: true } };
}

export const toStored = (event: TournamentEvent): StoredEvent => ({ ...event, v: VERSION });

/** Gives a stored event its present shape, which is the only one that all other code knows. */
export function upcast({ v = 1, ...event }: StoredEvent): TournamentEvent {
  const step = v < VERSION ? fromVersion1[event.type] : undefined;
  const stepped = step ? step(event as never) : (event as TournamentEvent);
  return v < VERSION ? withJudging(stepped) : stepped;
}
