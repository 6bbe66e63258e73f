import { z } from 'zod';

/** Decks and checkpoints go by UUID, and Postgres fails on any other text in its place. */
export const isUuid = (text: unknown): text is string => z.guid().safeParse(text).success;
