// Holds the imports to the order of the tables in docs/architecture.md.
import { dirname, join, relative, sep } from 'node:path';

const SHARED = ['engine/', 'server/protocol/', 'server/tournament/view/'];

/** A folder may import those of earlier rows, and none that shares its row. */
const SERVER = [
  ...SHARED.map((folder) => [folder]),
  ['server/tournament/'],
  ['server/platform/'],
  ['server/store/'],
  ['server/cards/', 'server/backup/'],
  ['server/decks/', 'server/venues/'],
  ['server/accounts/'],
  ['server/push/', 'server/transfer/', 'server/reports/'],
  ['server/rooms/'],
  ['server/http/'],
  ['server/serve.ts'],
  ['server/cli/'],
];

const APP = [
  ...SHARED.map((folder) => [folder]),
  ['app/lib/paraglide/'],
  ['app/lib/shared/'],
  ['app/lib/live/'],
  ['app/lib/screens/'],
  ['app/'],
];

const ALIASES = {
  $engine: 'engine/index.ts',
  $lib: 'app/lib',
  $protocol: 'server/protocol',
  $view: 'server/tournament/view',
  $tournament: 'server/tournament',
};

/** The pure part of the server uses these only for hashing and comparing. */
const PURE_MODULES = ['node:crypto', 'node:util'];

const fromRoot = (path) => relative(import.meta.dirname, path).replaceAll(sep, '/');
const screenOf = (path) => /^app\/lib\/screens\/(\w+)/.exec(path)?.[1];

function placeOf(rows, path) {
  const holds = (folder) => path.startsWith(folder);
  const row = rows.findIndex((folders) => folders.some(holds));
  return { row, folder: rows[row]?.find(holds) };
}

function mayImport(file, specifier, isTypeOnly) {
  if (specifier.startsWith('node:')) {
    if (SHARED.some((folder) => file.startsWith(folder))) return false;
    return !file.startsWith('server/tournament/') || PURE_MODULES.includes(specifier);
  }
  const [first, ...rest] = specifier.split('/');
  if (!first.startsWith('.') && !(first in ALIASES)) return true;
  const base = ALIASES[first] ?? join(dirname(file), first);
  const target = fromRoot(join(import.meta.dirname, base, ...rest));
  const isApp = file.startsWith('app/');
  if (isApp && isTypeOnly && target.startsWith('server/tournament/')) return true;

  const [own, other] = [screenOf(file), screenOf(target)];
  if (own && other) return own === other || (own === 'desk' && other === 'judge');
  const [from, to] = [file, target].map((path) => placeOf(isApp ? APP : SERVER, path));
  return to.row >= 0 && (to.row < from.row || to.folder === from.folder);
}

const oneWay = {
  create(context) {
    function check({ source, importKind, exportKind }) {
      if (typeof source?.value !== 'string') return;
      if (
        mayImport(fromRoot(context.filename), source.value, (importKind ?? exportKind) === 'type')
      )
        return;
      context.report({ node: source, message: 'Imports run one way: see docs/architecture.md.' });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export const layers = {
  files: ['{engine,server,app}/**/*.{ts,svelte}'],
  plugins: { layers: { rules: { 'one-way': oneWay } } },
  rules: { 'layers/one-way': 'error' },
};
