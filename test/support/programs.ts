import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function find(names: string[], folders = (process.env.PATH ?? '').split(delimiter)) {
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumPath = () =>
  process.env.CHROMIUM ??
  find(['chromium', 'chromium-browser', 'google-chrome']) ??
  find(['Chromium.app/Contents/MacOS/Chromium'], ['/Applications']) ??
  find(['Google Chrome.app/Contents/MacOS/Google Chrome'], ['/Applications']);

/** Chromium without its windows, which take a fifth of a test's CPU time. */
export const headlessShellPath = () => process.env.CHROMIUM ?? find(['chromium-headless-shell']);

export const curlPath = () => find(['curl']);

export const pdftotextPath = () => find(['pdftotext']);

export function initdbPath() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  const folders = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
  return find(['initdb'], folders) ?? find(['initdb']);
}

export const redisPath = () => find(['redis-server']);

export const nginxPath = () => find(['nginx']) ?? find(['nginx'], ['/usr/sbin']);

export const pgbouncerPath = () => find(['pgbouncer']) ?? find(['pgbouncer'], ['/usr/sbin']);

export const webkitDriverPath = () => find(['WebKitWebDriver']);

/** It gives the browser a screen, and needs xauth to do so. */
export const xvfbRunPath = () => find(['xauth']) && find(['xvfb-run']);
