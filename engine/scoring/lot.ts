const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Applies FNV-1a to the text's UTF-8 bytes, which for ASCII are its character codes. */
function absorb(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 0x7f) {
      const bytes = new TextEncoder().encode(text.slice(i));
      return bytes.reduce((mixed, byte) => Math.imul(mixed ^ byte, FNV_PRIME), hash);
    }
    hash = Math.imul(hash ^ code, FNV_PRIME);
  }
  return hash;
}

/** Lets every bit of `hash` move every bit of the result. */
export function scramble(hash: number): number {
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** The lot depends on the seed and the id alone, so it holds whoever else enters. Lower wins. */
export function lotsOf(seed: string): (id: string) => number {
  const prefix = absorb(absorb(FNV_OFFSET, seed), ':');
  return (id) => scramble(absorb(prefix, id));
}
