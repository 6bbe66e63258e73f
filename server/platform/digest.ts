import { createHash, createHmac } from 'node:crypto';

export const digest = (text: string): string =>
  createHash('sha256').update(text).digest('base64url');

export const signature = (secret: string, text: string): string =>
  createHmac('sha256', secret).update(text).digest('base64url');

/** Comparing digests takes the same time however much of a guess is right. */
export const isSameSecret = (guess: string, secret: string): boolean =>
  digest(guess) === digest(secret);
