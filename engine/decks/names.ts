const LIGATURES: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss' };

/** Returns the same text for all spellings of one name. Faces are joined by a bare slash. */
export const foldCardName = (name: string): string =>
  name
    .toLowerCase()
    // Apostrophes go first, because decomposing would turn an acute accent typed as one into a
    // space.
    .replace(/['‘’ʼ`´®™]/g, '')
    .normalize('NFKD')
    // Only Latin accents are removed, because the marks on kana tell words apart.
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[æœß]/g, (letter) => LIGATURES[letter]!)
    .replace(/[^\p{L}\p{M}\p{N}/_+]+/gu, ' ')
    .replace(/ ?\/[ /]*/g, '/')
    .trim();

/** Tells cards apart with no catalogue at hand: many exports give the front face alone. */
export const frontFaceKey = (name: string): string => foldCardName(name).split('/', 1)[0]!;

/** Returns the same key however the words are joined: "Main Deck", "main_deck", "mainDeck". */
export const wordKey = (text: string): string => foldCardName(text).replace(/[ _/]/g, '');

/** Tells whether a Yu-Gi-Oh! entry has the card's number in the place of its name. */
export const isPasscode = (name: string): boolean => /^[1-9]\d{0,9}$/.test(name) && +name < 2 ** 32;
