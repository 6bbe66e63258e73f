// Joins screenshots, and packs them into 256 colours, which keeps the repository small.
import { png } from '../support/png.ts';

interface Image {
  width: number;
  height: number;
  /** Four bytes for each pixel, in base64. */
  rgba: string;
}

/** Runs in the browser, and takes PNGs in base64. */
export async function sideBySide(shots: string[]): Promise<Image> {
  const gap = 6;
  const images = await Promise.all(
    shots.map(async (shot) =>
      createImageBitmap(await (await fetch(`data:image/png;base64,${shot}`)).blob()),
    ),
  );
  const width = images.reduce((sum, image) => sum + image.width + gap, gap);
  const height = images[0].height + 2 * gap;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.fillStyle = '#b9b09b';
  context.fillRect(0, 0, width, height);
  let left = gap;
  for (const image of images) {
    context.drawImage(image, left, gap);
    left += image.width + gap;
  }
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([context.getImageData(0, 0, width, height).data]));
  await new Promise((resolve) => (reader.onload = resolve));
  return { width, height, rgba: String(reader.result).split(',')[1] };
}

const channels = (colour: number) => [colour >> 16, (colour >> 8) & 255, colour & 255];

const distance = (a: number[], b: number[]) =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

/** Each next colour of the palette is the one whose pixels are worst served so far. */
export function packed({ width, height, rgba }: Image) {
  const bytes = Buffer.from(rgba, 'base64');
  const colourAt = (pixel: number) => bytes.readUIntBE(4 * pixel, 3);
  const colours = new Map();
  for (let pixel = 0; pixel < width * height; pixel++) {
    const colour = colourAt(pixel);
    if (!colours.has(colour)) colours.set(colour, { rgb: channels(colour), count: 0, error: 1e6 });
    colours.get(colour).count++;
  }

  const all = [...colours.values()];
  const palette = [];
  while (palette.length < 256) {
    const { rgb } = all.reduce((a, b) => (b.count * b.error > a.count * a.error ? b : a));
    for (const one of all) {
      const error = distance(one.rgb, rgb);
      if (error < one.error) Object.assign(one, { error, index: palette.length });
    }
    palette.push(rgb);
  }
  // `png` counts columns from 1.
  const indexAt = (x, y) => colours.get(colourAt(y * width + x - 1)).index;
  return png(width, height, indexAt, palette.flat());
}
