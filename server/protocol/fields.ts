import { z } from 'zod';
import { LIMITS } from './limits.ts';

// Half a surrogate pair cannot be stored, and a direction override would turn its neighbours round.
const PLAIN_LINE = /^[^\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]*$/u;
const PLAIN_TEXT = /^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u;
const NO_CONTROLS = 'must not hold control characters';

export const line = (maxLength: number): z.ZodString =>
  z.string().trim().max(maxLength).regex(PLAIN_LINE, NO_CONTROLS);

/** Spaces at its ends are a part of such a line, as of a Wi-Fi's name. */
export const verbatim = (maxLength: number): z.ZodString =>
  z.string().max(maxLength).regex(PLAIN_LINE, NO_CONTROLS);

export const text = (maxLength: number): z.ZodString =>
  z.string().trim().max(maxLength).regex(PLAIN_TEXT, NO_CONTROLS);

export const name = line(LIMITS.nameLength).regex(
  /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u,
  'must not be empty',
);

export const username = z
  .string()
  .trim()
  .normalize('NFKC')
  .min(1)
  .max(LIMITS.usernameLength)
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'-]*$/u, "may hold letters, digits, spaces and . _ ' -");

export const password = z.string().min(LIMITS.minPasswordLength).max(LIMITS.passwordLength);

/** A password that is only being checked need not meet the minimum length. */
export const typedPassword = z.string().max(LIMITS.passwordLength);

export const participantId = z.string().regex(/^\d{1,9}$/, 'is not a Participant id');

export const roundNumber = z.int().min(1).max(LIMITS.rounds);

export const tableNumber = z.int().min(1).max(1_000_000);
