import { randomInt } from 'node:crypto';

// The alphabet has no vowels and no look-alikes, because a code is read off a projector or a slip
// of paper and must never spell a word.
export const READABLE = '23456789bcdfghjkmnpqrstvwxz';

export const readableCode = (length: number): string =>
  Array.from({ length }, () => READABLE[randomInt(READABLE.length)]).join('');
