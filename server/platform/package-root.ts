import { fileURLToPath } from 'node:url';

// The root is found by the package's own name, because this file lies at another depth once it is
// built.
const root = new URL('.', import.meta.resolve('tablecall/package.json'));

export const packageUrl = (path: string): URL => new URL(path, root);
export const packagePath = (path: string): string => fileURLToPath(packageUrl(path));
