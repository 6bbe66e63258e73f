import { fileURLToPath } from 'node:url';

// By the package's own name, as this file lies at another depth once it is built.
const root = new URL('.', import.meta.resolve('tablecall/package.json'));

export const packageUrl = (path: string): URL => new URL(path, root);
export const packagePath = (path: string): string => fileURLToPath(packageUrl(path));
