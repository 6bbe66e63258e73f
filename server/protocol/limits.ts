/** Each limit is well above what a real event brings, and anything beyond it is refused. */
export const LIMITS = {
  participants: 10_000,
  rounds: 64,
  /**
   * Only this many take-backs of one Round are kept. An Organizer who gets that far has been asked
   * each time what it would cost.
   */
  versionsSetAside: 4,
  phases: 16,
  divisions: 16,
  earliestBirthYear: 1900,
  cutSize: 256,
  coOrganizers: 100,
  judges: 200,
  seats: 5,
  score: 1_000_000,
  firstTable: 100_000,
  skippedTables: 500,
  tablesToPairAnew: 100,
  announcementLength: 300,
  penalties: 5_000,
  notes: 2_000,
  /** One player may have this many each of penalties and notes. */
  recordsOfOnePlayer: 100,
  noteLength: 500,
  playerIdLength: 100,
  teamMembers: 10,
  openClaims: 10_000,
  /**
   * One address may have this many each of Guest joins, sign-ups and open claims, which leaves room
   * for a hall of 2,000.
   */
  fromOneAddress: 3_000,
  claimsOnOneName: 3,
  streamsAtOneAddress: 12_000,
  /**
   * This is twice a Commander deck in the wordiest real form, a collection's CSV at 155 characters
   * a line.
   */
  registeredListLength: 32_000,
  nameLength: 100,
  locationLength: 200,
  descriptionLength: 4_000,
  usernameLength: 32,
  minPasswordLength: 8,
  passwordLength: 256,
  roundLengthMs: 24 * 3_600_000,
  devicesPerAccount: 20,
  commandIdLength: 100,
  requestBytes: 1024 * 1024,
} as const;
