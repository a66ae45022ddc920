// The position as a picture. The study layer draws it, and the browser turns that into pixels.

import { ask } from "./server.js";
import { t } from "./words.js";

/** Pixels to a unit of the drawing, as in `pentad convert`. */
const SCALE = 2;

/** @param {string} svg */
async function toPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * SCALE, image.height * SCALE];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error(t("diagram-failed"));
  return png;
}

/** @param {string} format */
export const isPicture = (format) => ["svg", "png"].includes(format);

/**
 * @param {Place} place
 * @param {string} format
 * @param {number | null} first the first move to number
 */
export async function diagram(place, format, first) {
  const { svg } = await ask({ ask: "diagram", place, first });
  return format === "png" ? toPng(svg) : new Blob([svg], { type: "image/svg+xml" });
}
