// Reads the built app, libraries and workers included, for what the oldest browsers lack. The build
// rewrites syntax, but no function and few styles.
import { readdirSync, readFileSync } from 'node:fs';
import postcss from 'postcss';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseSync, Visitor } from 'vite';
import { POLYFILLED } from '../../app/lib/shared/browsers/oldest.ts';
import { classes, compat, isLacking } from '../support/old-browsers.ts';

const test = suite('the oldest browsers');

/** Used only after asking whether they exist, or only by browsers that have them. */
const GUARDED = [
  '.requestFullscreen',
  '.showNotification',
  '.showPopover',
  'Document.fullscreenEnabled',
  'Navigator.connection',
  'Navigator.userActivation',
  'Navigator.vibrate',
  'Navigator.wakeLock',
  'Notification.permission',
  'Notification.requestPermission',
];
/** Without these, a page is as usable and only a little plainer. */
const OPTIONAL_ATTRIBUTES = ['[closedby]', '[popover]'];
const OPTIONAL_STYLES = [
  '-webkit-tap-highlight-color',
  '@page',
  'accent-color',
  'align-content: start',
  'break-after: avoid',
  'cursor',
  'justify-content: safe',
  'overscroll-behavior',
  'print-color-adjust',
  'resize',
  'scrollbar-width',
  'text-size-adjust',
  'text-wrap',
  'user-select: all',
];

const BUILD = 'build/client';
const read = (name) => readFileSync(`${BUILD}/${name}`, 'utf8');
const built = (ending) =>
  readdirSync(BUILD, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map(read);
const inline = (html, tag) =>
  [...html.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, 'g'))].map(([, text]) => text);
const pages = () => [...built('.html'), readFileSync('app/app.html', 'utf8')];

const byName = new Map(classes.map((one) => [one.name, one]));
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];
const isLackingIn = (owner, name) =>
  byName.get(owner)?.members.find((member) => member.name === name)?.isLacking;
const isLackingGlobal = (name) => byName.get(name)?.isLacking || isLackingIn('Window', name);

/** The script does not say what an object is, so a method counts where no old class has its name. */
const NEW_METHODS = (() => {
  const members = classes.filter((one) => !one.isLacking).flatMap((one) => one.members);
  const old = new Set(members.filter((member) => !member.isLacking).map(({ name }) => name));
  return new Set(members.map(({ name }) => name).filter((name) => !old.has(name)));
})();

const OWNERS = { document: 'Document', navigator: 'Navigator', crypto: 'Crypto' };
const givesIterator = ({ type, callee, arguments: given }) =>
  type === 'CallExpression' &&
  (callee.property?.name === 'matchAll'
    ? callee.object.property?.name !== 'clients'
    : /^(keys|values|entries)$/.test(callee.property?.name) && given.length === 0);

/** Safari 15 loses the variables of a field's initializer that has some (WebKit bug 236843). */
const hasParentheses = (node) =>
  node?.type === 'ParenthesizedExpression' ||
  (node instanceof Object &&
    !/Function/.test(node.type) &&
    Object.values(node).some(hasParentheses));

function lackingInScripts(scripts) {
  const own = new Set();
  const found = scripts.flatMap((code) => lackingInScript(code, own));
  return found.filter(([feature]) => !own.has(feature));
}

/** Adds the methods that the script itself defines to `own`. */
function lackingInScript(code, own) {
  const found = new Map();
  const note = (feature, { start, end }) =>
    found.set(feature, code.slice(Math.max(start, end - 80) - 30, end + 30));
  function readText(text, node) {
    if (/\(\?<[=!]/.test(text)) note('a lookbehind', node);
    for (const [, tag, attributes] of text.matchAll(/<([a-z]+)( [^>]*)>/g)) {
      for (const [, name] of attributes.replace(/="[^"]*"/g, '').matchAll(/ ([a-z]+)/g)) {
        const { elements, global_attributes } = compat.html;
        if (isLacking(elements[tag]?.[name] ?? global_attributes[name])) note(`[${name}]`, node);
      }
    }
  }
  function readCall(node) {
    const { name, object, property, computed } = node.callee;
    if (name === 'RegExp' && /v/.test(node.arguments[1]?.quasis?.[0].value.raw ?? '')) {
      note('the flag v', node);
    }
    if (name && isLackingGlobal(name)) note(name, node);
    if (!object || computed || property.type !== 'Identifier') return;
    if (byName.has(OWNERS[object.name] ?? object.name)) return;
    if (NEW_METHODS.has(property.name)) note(`.${property.name}`, node);
    if (givesIterator(object) && isLackingIn('Iterator', property.name)) {
      note(`Iterator.${property.name}`, node);
    }
  }
  const define = ({ key }) => own.add(`.${key.name}`);
  new Visitor({
    CallExpression: readCall,
    NewExpression: readCall,
    MemberExpression(node) {
      const [object, name] = [node.object.name, !node.computed && node.property.name];
      if (GLOBAL_OBJECTS.includes(object) && isLackingGlobal(name)) note(name, node);
      const owner = OWNERS[object] ?? object;
      if (isLackingIn(owner, name) || byName.get(owner)?.isLacking) note(`${owner}.${name}`, node);
    },
    StaticBlock: (node) => note('a static block', node),
    PropertyDefinition: (node) =>
      hasParentheses(node.value) && note('parentheses in a field', node),
    MethodDefinition: define,
    Property: define,
    Literal: (node) => readText(node.raw, node),
    TemplateElement: (node) => readText(node.value.raw, node),
  }).visit(parseSync('built.js', code).program);
  return [...found];
}

const UNITS = {
  viewport_percentage_units_dynamic: /\d[dsl]v(h|w|i|b|min|max)\b/,
  container_query_length_units: /\dcq[a-z]+\b/,
  lh: /\dr?lh\b/,
};

/** An animation that a browser cannot read just does not move. */
const isOptional = ({ parent }) =>
  parent && (/^(supports|keyframes)$/.test(parent.name) || isOptional(parent));

function lackingInStyles(text) {
  const { properties, selectors, types, 'at-rules': atRules } = compat.css;
  const lacks = (feature) => isLacking(feature, { prefixed: true });
  const found = [];
  postcss.parse(text).walk((node) => {
    const note = (feature) => found.push([feature, String(node).slice(0, 120)]);
    if (isOptional(node)) return;
    if (node.type === 'atrule' && lacks(atRules[node.name])) note(`@${node.name}`);
    if (node.type === 'rule') {
      for (const [, name] of node.selector.matchAll(/:([a-z][a-z-]*)/g)) {
        if (lacks(selectors[name])) note(`:${name}`);
      }
    }
    if (node.type !== 'decl') return;
    const { prop, value } = node;
    if (lacks(properties[prop])) return void note(prop);
    // A browser that cannot read a value keeps the one before it, but not once it holds a variable.
    const hasFallback = node.parent.nodes.find((other) => other.prop === prop) !== node;
    if (hasFallback && !prop.startsWith('--') && !value.includes('var(')) return;
    for (const [, word, call] of value.replace(/"[^"]*"/g, '').matchAll(/([a-z][a-z-]*)(\()?/g)) {
      if (call && lacks(types[word] ?? types.color[word])) note(`${word}()`);
      if (!call && lacks(properties[prop]?.[word])) note(`${prop}: ${word}`);
    }
    for (const [units, pattern] of Object.entries(UNITS)) {
      if (pattern.test(value) && lacks(types.length[units])) note(pattern.exec(value)[0].slice(1));
    }
  });
  return found;
}

function assertOnly(found, allowed, advice) {
  const faults = found.filter(
    ([feature]) => !allowed.some((one) => [feature, feature.split(': ')[0]].includes(one)),
  );
  assert.equal([...new Set(faults.map((fault) => fault.join(' in … ')))].sort(), [], advice);
}

const featuresIn = (found) => found.map(([feature]) => feature);

test('the scripts use nothing else than what is there, polyfilled or guarded', () => {
  const polyfilled = POLYFILLED.map((path) => path.replace(/^\w+\.prototype/, ''));
  // The polyfills themselves ask for everything.
  const scripts = built('.js').filter((code) => !code.includes('core-js'));
  assert.ok(scripts.length > 10);
  assertOnly(
    lackingInScripts(scripts),
    [...polyfilled, ...GUARDED, ...OPTIONAL_ATTRIBUTES],
    'Write it another way, or add a polyfill in app/lib/shared/browsers.',
  );
});

test('the scripts that run without polyfills need none', () => {
  const scripts = [read('service-worker.js'), ...pages().flatMap((html) => inline(html, 'script'))];
  assertOnly(lackingInScripts(scripts), GUARDED, 'Write it another way.');
});

test('the styles use nothing that a page cannot do without', () => {
  const sheets = [...built('.css'), ...pages().flatMap((html) => inline(html, 'style'))];
  assert.ok(sheets.length > 10);
  assertOnly(
    sheets.flatMap(lackingInStyles),
    OPTIONAL_STYLES,
    'Write it another way, or put it under @supports.',
  );
});

test('these checks find what is too new, and only that', () => {
  const script = `Object.groupBy(a.toSorted(), b); a.sort(); new Set(a).union(b).keys().map(c);
    Object.keys(a).map(c); structuredClone(a); RegExp('(?<=a)b'); d('<p inert class="popover">');
    class A { static {} b = (c || d).e; f = () => (c || d).e }`;
  assert.equal(featuresIn(lackingInScripts([script])).sort(), [
    '.toSorted',
    '.union',
    'Iterator.map',
    'Object.groupBy',
    '[inert]',
    'a lookbehind',
    'a static block',
    'parentheses in a field',
    'structuredClone',
  ]);
  const styles = `a:has(b) { height: 5dvh; color: color-mix(in srgb, red, blue); rotate: 1deg }
    a:is(b) { height: 5vh; height: 5dvh; overflow: clip } @container (width > 0) { a { top: 0 } }`;
  assert.equal(featuresIn(lackingInStyles(styles)), [
    ':has',
    'dvh',
    'color-mix()',
    'rotate',
    'overflow: clip',
    '@container',
  ]);
});

test.run();
