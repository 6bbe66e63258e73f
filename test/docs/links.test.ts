import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import Slugger from 'github-slugger';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { SCENES } from '../pictures/scenes.ts';
import { PAGES, tokensOf } from './manual.ts';

const test = suite("The manual's links");

const linksOf = (page) =>
  tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { href, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensOf(page, 'heading').map(({ text }) => slugger.slug(text));
}

const broken = (faultsOf) => PAGES.flatMap((page) => faultsOf(page).map((f) => `${page}: ${f}`));

test('every link leads to a file, and to a heading in it', () => {
  const resolves = ({ file, anchor }) =>
    existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  const faults = broken((page) =>
    linksOf(page).flatMap((link) => (resolves(link) ? [] : link.href)),
  );
  assert.equal(faults, []);
});

test('every source file that it names is there', () => {
  const isPath = (text) => /^(app|engine|server|sql|test|docs|\.ci)\/[\w./-]*$/.test(text);
  const faults = broken((page) =>
    tokensOf(page, 'codespan').flatMap(({ text }) =>
      isPath(text) && !existsSync(text) ? text : [],
    ),
  );
  assert.equal(faults, []);
});

test('the README links to every page', () => {
  const linked = ['README.md', 'CHANGELOG.md', ...linksOf('README.md').map(({ file }) => file)];
  assert.equal(
    PAGES.filter((page) => !linked.includes(page)),
    [],
  );
});

test('the pictures are those that `npm run pictures` takes, and each is shown', () => {
  const taken = Object.keys(SCENES)
    .map((name) => `${name}.png`)
    .sort();
  const shown = PAGES.flatMap((page) => tokensOf(page, 'image')).map(({ href }) =>
    posix.basename(href),
  );
  assert.equal(shown.sort(), taken);
  assert.equal(readdirSync('docs/pictures').sort(), taken);
});

test.run();
