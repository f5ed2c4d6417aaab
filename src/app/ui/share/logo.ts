import { InputError } from '../../../core/formats/input-error.ts';

/** Twice the size that it is shown at. Even as noise, that stays within the stored limit. */
const MAX_WIDTH = 448;
const MAX_HEIGHT = 144;

/** Drawn afresh as a small PNG, so that nothing of the file but its pixels is kept. */
export async function readLogo(file: File): Promise<string> {
  const image = file.type.includes('svg') ? null : await createImageBitmap(file).catch(() => null);
  if (!image)
    throw new InputError(
      'This file can’t be used as a logo. Choose a PNG, JPEG, WebP or GIF image.',
    );
  const scale = Math.min(1, MAX_WIDTH / image.width, MAX_HEIGHT / image.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new InputError('This browser could not resize the logo.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png');
}
