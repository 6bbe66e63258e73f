import { readdirSync, readFileSync } from 'node:fs';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';

const test = suite('German and English');

const folders = readdirSync('app/messages');
const messagesOf = (folder, language) =>
  JSON.parse(readFileSync(`app/messages/${folder}/${language}.json`, 'utf8'));

/** A message is a text, or variants with the inputs that they declare. */
function parametersOf(message) {
  const found = JSON.stringify(message).matchAll(/\{(\w+)\}|"input (\w+)"/g);
  return [...new Set([...found].map(([, used, declared]) => used ?? declared))].sort();
}

test('every message has both languages, with the same parameters', () => {
  for (const folder of folders) {
    const [english, german] = ['en', 'de'].map((language) =>
      Object.fromEntries(
        Object.entries(messagesOf(folder, language)).map(([key, text]) => [
          key,
          parametersOf(text),
        ]),
      ),
    );
    assert.equal(german, english, folder);
  }
});

test('no key is taken twice, which would hide one of its texts', () => {
  const keys = folders.flatMap((folder) => Object.keys(messagesOf(folder, 'en')));
  assert.equal(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test.run();
