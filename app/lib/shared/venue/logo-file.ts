import { m } from '$lib/paraglide/messages.js';
import { RequestFailed } from '$lib/shared/api/client.ts';

const LARGEST_FILE_MEGABYTES = 20;
const BOX = { width: 720, height: 240 };
/** Every phone in the hall loads the logo, so a photo is shrunk until it is this small. */
const WANTED_BYTES = 60_000;
const SHRINK = 0.8;

/** The pages' policy allows images from `data:` addresses, and none from `blob:`. */
async function imageIn(file: File): Promise<HTMLImageElement> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const image = new Image();
  image.src = String(reader.result);
  await image.decode();
  return image;
}

function drawn(image: HTMLImageElement, scale: number): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}

/** Redraws any picture that the browser can show as a small PNG, which holds nothing but pixels. */
export async function logoFrom(file: File): Promise<Blob> {
  if (file.size > LARGEST_FILE_MEGABYTES * 1024 * 1024)
    throw new RequestFailed(m.store_logo_too_large({ megabytes: LARGEST_FILE_MEGABYTES }));
  try {
    const image = await imageIn(file);
    const fitting = Math.min(BOX.width / image.width, BOX.height / image.height);
    const isVector = file.type === 'image/svg+xml';
    for (let scale = isVector ? fitting : Math.min(1, fitting); ; scale *= SHRINK) {
      const png = (await drawn(image, scale))!;
      if (png.size <= WANTED_BYTES) return png;
    }
  } catch {
    throw new RequestFailed(m.refusal_logo_not_png());
  }
}
