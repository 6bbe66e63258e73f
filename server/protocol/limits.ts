/** Each is well above what a real event brings, and is refused beyond. */
export const LIMITS = {
  participants: 10_000,
  rounds: 64,
  coOrganizers: 100,
  teamMembers: 10,
  openClaims: 2_000,
  nameLength: 100,
  locationLength: 200,
  descriptionLength: 4_000,
  usernameLength: 32,
  minPasswordLength: 8,
  passwordLength: 256,
  roundLengthMs: 24 * 3_600_000,
  decklistLength: 200_000,
  devicesPerAccount: 20,
  requestBytes: 1024 * 1024,
} as const;
