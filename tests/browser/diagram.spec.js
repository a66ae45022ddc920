// Saving the position as a picture.

import { expect, test } from "./board.js";

/** The texts after the coordinates of a 15x15 board, row by row. */
const captions = (svg) =>
  [...String(svg).matchAll(/>([^<]*)<\/text>/g)].slice(30).map((it) => it[1]);

test("the position shown is saved as SVG and as PNG", async ({ board, page }) => {
  await board.start();
  await board.opened("game.sgf", "(;B[hh];W[ih];B[ii]LB[jj:<#%>];W[jj])");
  await page.keyboard.press("ArrowLeft");
  await board.shows("h8 i8 i9");
  expect(captions(await board.save("svg"))).toEqual(["1", "2", "3", "&lt;#%&gt;"]);

  await board.press("Save");
  await page.getByLabel("Number the stones").fill("");
  await board.press("Cancel");
  expect(captions(await board.save("svg"))).toEqual(["&lt;#%&gt;"]);

  const seen = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      const blue = (column) => canvas.getImageData(100 + 80 * column, 660, 1, 1).data[2];
      return [picture.width, picture.height, blue(7), blue(8)];
    },
    [...(await board.save("png"))],
  );
  expect(seen).toEqual([1272, 1272, 0x17, 0xff]);
});
