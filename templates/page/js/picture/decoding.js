// A picture file to pixels. The browser decodes it, since a site's Python cannot.

import { html } from "../lib/dom.js";
import { ask } from "../lib/transport.js";

// The kinds that are refused with advice are here too.
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp|%PDF-|II\*\0|MM\0\*|BM....\0\0\0\0)/s;
const HEAD = 32;
// Any screenshot stays as it is. A photo has far more detail than its board needs.
const MOST_PIXELS = 8_000_000;

/** By its content, whatever its name says. */
export async function isPicture(file) {
  const head = await file.slice(0, HEAD).arrayBuffer().catch(() => []);
  return SIGNATURE.test(String.fromCharCode(...new Uint8Array(head)));
}

/** A canvas with the upright picture on it, transparent where the picture is. */
export async function decode(file, signal) {
  const admit = (pixels) => ask("pictures/admitted", { size: file.size, pixels }, signal, file.slice(0, HEAD));
  await admit(await measure(file));
  // With no size, the tutor says what to do about a file that cannot be decoded.
  const bitmap = await createImageBitmap(file).catch(() => admit(null));
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = html("canvas", { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

export const pixelsOf = (canvas) => new Blob([canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data]);

/** An image that is never shown is read only as far as its header. */
function measure(file) {
  const src = URL.createObjectURL(file);
  return new Promise((resolve) => {
    html("img", { onload: ({ target }) => resolve([target.naturalWidth, target.naturalHeight]), onerror: () => resolve(null), src });
  }).finally(() => URL.revokeObjectURL(src));
}
