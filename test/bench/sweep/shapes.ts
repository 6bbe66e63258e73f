export const SIZES = [16, 200, 2_000, 10_000];

export interface Shape {
  /** Its column. */
  name: string;
  /** Shapes of one series differ only in their size. */
  series?: string;
  size: number;
  /** The Rounds before the one that is measured. */
  played: number;
  settings: object;
  /** Whether that Round is drawn, and so can be edited and repaired. */
  drawn: boolean;
  /** Whether that Round opens a draft. */
  drafted?: true;
  /** It takes minutes, so it is run only where `--shapes` matches it. */
  onRequest?: true;
}

const swiss = (series: string, settings: object): Shape[] =>
  SIZES.map((size) => ({
    name: `${series}-${size}`,
    series,
    size,
    played: 4,
    settings: { swissRounds: 9, ...settings },
    drawn: true,
  }));

const DRAFT = { system: 'swiss', pools: 'draft' };

export const SHAPES: Shape[] = [
  ...swiss('1v1', {}),
  ...swiss('pods', { ruleset: 'topdeck', tableSize: 4 }),
  ...[19, 333, 4_321].map((size): Shape => ({
    name: `draft-${size}`,
    series: 'draft',
    size,
    played: 3,
    settings: { phases: [DRAFT, DRAFT] },
    drawn: true,
    drafted: true,
  })),
  {
    name: 'day-two-3117',
    size: 3_117,
    played: 8,
    settings: {
      phases: [
        { system: 'swiss', rounds: 8 },
        { system: 'swiss', rounds: 6, entry: { points: 18 } },
      ],
    },
    drawn: false,
  },
  { name: 'round-64', size: 500, played: 63, settings: { swissRounds: 64 }, drawn: true },
  {
    name: 'largest',
    size: 10_000,
    played: 63,
    settings: { swissRounds: 64 },
    drawn: true,
    onRequest: true,
  },
  { name: 'robin-64', size: 64, played: 31, settings: { system: 'round-robin' }, drawn: false },
  {
    name: 'elim-2000',
    size: 2_000,
    played: 1,
    settings: { system: 'single-elimination' },
    drawn: false,
  },
  {
    name: 'cut-2000',
    size: 2_000,
    played: 9,
    settings: { swissRounds: 9, cutSize: 64 },
    drawn: false,
  },
];
