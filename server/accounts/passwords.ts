import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';

// Passwords are hashed with Argon2id at the cost that OWASP recommends.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

// A hall that signs in at once must leave threads for the files and the compression of its pages.
const inTurn = pLimit(2);

// Keyboards differ in how they encode the same accented letter.
const canonical = (password: string): string => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> =>
  inTurn(() => hash(canonical(password), COST));

export const isPassword = (passwordHash: string, password: string): Promise<boolean> =>
  inTurn(() => verify(passwordHash, canonical(password)));
