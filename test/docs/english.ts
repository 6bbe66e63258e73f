import { readdirSync, readFileSync } from 'node:fs';

const wordings = (message): string[] =>
  typeof message === 'string' ? [message] : Object.values(message[0].match);

/** Each English message by its key, with all its plural forms. */
export const ENGLISH: Record<string, string[]> = Object.fromEntries(
  readdirSync('app/messages')
    .flatMap((folder) =>
      Object.entries(JSON.parse(readFileSync(`app/messages/${folder}/en.json`, 'utf8'))),
    )
    .map(([key, message]) => [key, wordings(message)]),
);
