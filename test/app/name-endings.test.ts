import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appModule } from '../support/app.ts';

const { nameEndings } = appModule('live/parts/name-endings.ts');

function endingsOf(...names) {
  const endings = nameEndings(names.map((name, i) => ({ id: String(i + 1), name })));
  return names.map((_, i) => endings.get(String(i + 1)));
}

test('names that differ early have no ending to keep', () => {
  assert.equal(endingsOf('Ada Novak', 'Ada Lovelace'), [undefined, undefined]);
});

test('namesakes keep their number, however short the name', () => {
  assert.equal(endingsOf('Al', 'Wolfeschlegel', 'al', 'Wolfeschlegel'), [
    ' #1',
    ' #2',
    ' #3',
    ' #4',
  ]);
});

test('others keep as many last words as tell them from all the rest', () => {
  const teams = ['Berlin A', 'Berlin B', 'Munich A'].map((town) => `Dragon Slayers ${town}`);
  assert.equal(endingsOf(...teams), [' Berlin A', ' B', ' Munich A']);
});

test('a name without spaces keeps its last letters, and no half of an emoji', () => {
  const [fox, owl] = endingsOf(`${'🐉'.repeat(30)}🦊`, `${'🐉'.repeat(30)}🦉`);
  assert.match(fox, /^🐉{3,8}🦊$/u);
  assert.match(owl, /^🐉{3,8}🦉$/u);
});

test.run();
