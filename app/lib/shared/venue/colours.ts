import type { WallColour } from '$protocol/walls.ts';

/** Each of these is light, so it reads as text on the felt and carries dark text itself. */
export const wallColours: Record<WallColour, string> = {
  amber: '#f7b733',
  sky: '#74c4ff',
  coral: '#ff9580',
  violet: '#c9adff',
  lime: '#b9e35f',
  pink: '#ffa3d7',
  teal: '#62e0d0',
  sand: '#e9dfc6',
};

/** At this luminance black and white read equally well, with a contrast of 4.58 by WCAG 2. */
const EVEN = Math.sqrt(1.05 * 0.05) - 0.05;

/** Returns black or white, whichever reads better on a colour that is written as #rrggbb. */
export function inkOn(colour: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const part = parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0);
  return luminance > EVEN ? '#000000' : '#ffffff';
}
