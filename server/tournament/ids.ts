import { randomInt } from 'node:crypto';

// Without vowels and look-alikes: an id is read off a projector, and must never spell a word.
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const LENGTH = 10;
const ID = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

export const newTournamentId = (): string =>
  Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const isTournamentId = (text: string): boolean => ID.test(text);
