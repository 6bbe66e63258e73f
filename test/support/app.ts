import { register } from 'tsx/cjs/api';

/** A module under app/lib that needs no messages. Its aliases are Vite's, and unknown to Node. */
export function appModule(path: string) {
  process.env.TSX_TSCONFIG_PATH = 'test/app/aliases.json';
  const module = register({ namespace: path }).require(`../../app/lib/${path}`, import.meta.url);
  delete process.env.TSX_TSCONFIG_PATH;
  return module;
}
