import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';

const inDocs = readdirSync('docs').filter((name) => name.endsWith('.md'));

export const PAGES = ['README.md', 'CHANGELOG.md', ...inDocs.map((name) => `docs/${name}`)];

/** The page's Markdown tokens of these types, at any depth and in order. */
export function tokensOf(page: string, ...types: string[]) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}
