const LIGATURES: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss' };

/** The same for all spellings of one name. Faces are joined by a bare slash. */
export const foldCardName = (name: string): string =>
  name
    .toLowerCase()
    // Before decomposing, which would turn an acute accent typed as an apostrophe into a space.
    .replace(/['‘’ʼ`´®™]/g, '')
    .normalize('NFKD')
    // Latin accents only: the marks on kana tell words apart.
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[æœß]/g, (letter) => LIGATURES[letter]!)
    .replace(/[^\p{L}\p{M}\p{N}/_+]+/gu, ' ')
    .replace(/ ?\/[ /]*/g, '/')
    .trim();

/** Tells cards apart with no catalogue at hand: many exports give the front face alone. */
export const frontFaceKey = (name: string): string => foldCardName(name).split('/', 1)[0]!;
