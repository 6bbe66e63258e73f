// Packs the built program, its dependencies and this Node into one archive for this system.
// `npm run bundle -- FOLDER` writes it there in place of release/.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';

const SYSTEMS = {
  win32: { name: 'windows', launcher: 'Start Tablecall.cmd', node: 'node.exe', ending: 'zip' },
  darwin: { name: 'macos', launcher: 'Start Tablecall.command', node: 'node', ending: 'tar.gz' },
  linux: { name: 'linux', launcher: 'start-tablecall.sh', node: 'node', ending: 'tar.gz' },
};

/** These are peers or dependencies of others, and only ever compile. */
const COMPILERS = /node_modules\/(typescript|@types\/.+|undici-types)$/;
const LICENCE = /^(licen[cs]e|notice|copying)\b/i;
/** Types, C sources, source maps, manuals, tests, and the Postgres extensions that PGlite offers. */
const UNNEEDED =
  /\.([cm]?ts|[ch]|map|md|fingerprint|tar\.gz)$|(^|\/)(tests?|docs|examples?|benchmarks?|\.github|src\/win32)$/;
const OTHER_SYSTEMS = new RegExp(`(^|/)prebuilds/(?!${process.platform}-${process.arch}(/|$))`);

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function copyNeeded(folder, program) {
  const isNeeded = (file) => {
    const path = relative(folder, file).replaceAll(sep, '/');
    // A package's own dependencies are listed, and copied, by themselves.
    if (path === 'node_modules' || OTHER_SYSTEMS.test(path)) return false;
    return LICENCE.test(basename(path)) || !UNNEEDED.test(path);
  };
  cpSync(folder, join(program, folder), { recursive: true, dereference: true, filter: isNeeded });
}

const dependencies = () =>
  Object.entries(readJson('package-lock.json').packages)
    .filter(([path, { dev }]) => path && !dev && !COMPILERS.test(path) && existsSync(path))
    .map(([path]) => path);

function copyNode(program, name) {
  const node = realpathSync(process.execPath);
  cpSync(node, join(program, name));
  const licence = ['LICENSE', '../LICENSE'].map((path) => join(dirname(node), path));
  if (licence.some(existsSync)) cpSync(licence.find(existsSync), join(program, 'node-LICENSE'));

  const isShared = ([key, value]) => key.startsWith('node_shared') && `${value}` === 'true';
  if (Object.entries(process.config.variables).some(isShared)) {
    console.error(
      'This Node needs libraries that are installed beside it, and so will the bundle. For other computers, make it with a Node from nodejs.org.',
    );
  }
}

/** Windows' shell and older Notepads need its own line ends. */
function copyText(name, folder) {
  const text = readFileSync(join(import.meta.dirname, name), 'utf8');
  const lineEnd = process.platform === 'win32' ? '\r\n' : '\n';
  writeFileSync(join(folder, name), text.replace(/\r?\n/g, lineEnd));
}

function pack(folder, archive) {
  // Windows' own tar writes zip files, and the one that comes with Git does not.
  const [tar, ...how] =
    process.platform === 'win32'
      ? [join(process.env.SystemRoot, 'System32', 'tar.exe'), '--format=zip']
      : ['tar', '-z'];
  const unfinished = `${archive}.unfinished`;
  execFileSync(tar, [...how, '-cf', unfinished, '-C', dirname(folder), basename(folder)], {
    stdio: 'inherit',
    // Without this, macOS adds a hidden file for each file's attributes.
    env: { ...process.env, COPYFILE_DISABLE: '1' },
  });
  renameSync(unfinished, archive);
}

const system = SYSTEMS[process.platform];
if (!system) {
  console.error(`There is no launcher for ${process.platform}. Use npm start.`);
  process.exit(1);
}

const { name, version, type, exports } = readJson('package.json');
const title = `Tablecall-${version}-${system.name}-${process.arch}`;
const archive = resolve(process.argv[2] ?? 'release', `${title}.${system.ending}`);
const scratch = mkdtempSync(join(tmpdir(), 'tablecall-bundle-'));
try {
  console.error('Packing…');
  const [folder, program] = [join(scratch, title), join(scratch, title, 'program')];
  for (const part of ['build', 'dist', 'sql', ...dependencies()]) copyNeeded(part, program);
  writeFileSync(join(program, 'package.json'), JSON.stringify({ name, version, type, exports }));
  copyNode(program, system.node);
  copyText('Read me.txt', folder);
  copyText(system.launcher, folder);
  chmodSync(join(folder, system.launcher), 0o755);
  mkdirSync(dirname(archive), { recursive: true });
  pack(folder, archive);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
console.log(`Wrote ${archive} (${Math.round(statSync(archive).size / 1e6)} MB).`);
