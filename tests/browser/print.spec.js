import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { expect, test } from "./support/fixtures.js";

const PDF_JS = "node_modules/pdfjs-dist/build";

/** Prints the page, and gives each sheet's text and the pixels of its first card. */
async function print(page, format, landscape = false) {
  await page.locator("#paper article, #desk table").first().waitFor();
  const bytes = [...(await page.pdf({ format, landscape }))];
  const viewer = await page.context().newPage();
  await viewer.route("**/pdf*.mjs", (route) =>
    route.fulfill({ contentType: "text/javascript", body: readFileSync(`${PDF_JS}/${route.request().url().split("/").at(-1)}`) }),
  );
  await viewer.goto(new URL("/", page.url()).href);
  return viewer.evaluate(async (bytes) => {
    const pdf = await import("/pdf.mjs");
    pdf.GlobalWorkerOptions.workerSrc = "/pdf.worker.mjs";
    const file = await pdf.getDocument({ data: new Uint8Array(bytes) }).promise;
    const texts = [];
    for (let number = 1; number <= file.numPages; number++) {
      texts.push((await (await file.getPage(number)).getTextContent()).items.map((item) => item.str).join(""));
    }
    const [first, context] = [await file.getPage(1), Object.assign(document.createElement("canvas"), { width: 760, height: 690 }).getContext("2d")];
    await first.render({ canvasContext: context, viewport: first.getViewport({ scale: 2.5 }) }).promise;
    return { texts, card: Array.from(context.getImageData(0, 0, 760, 690).data.filter((_, at) => at % 4 === 1), (grey) => String.fromCharCode(grey)).join("") };
  }, bytes);
}

for (const format of ["A4", "Letter"]) {
  test(`twelve cards and their key take three ${format} pages, light on ink, and a code opens its puzzle`, async ({ game, page }) => {
    await game.open("?print=1-12");
    const { texts, card } = await print(page, format);
    expect(texts.map((text) => text.match(/Par \d/g)?.length ?? 0)).toEqual([6, 6, 0]);
    expect(texts[2]).toMatch(/^Answer key/);
    expect(texts.join()).not.toContain("Menu");
    const greys = Uint8ClampedArray.from(card, (letter) => letter.charCodeAt(0));
    expect(greys.filter((grey) => grey < 128).length / greys.length).toBeLessThan(0.12);
    const pixels = Uint8ClampedArray.from({ length: 4 * greys.length }, (_, at) => greys[at >> 2]);
    expect(jsQR(pixels, 760, 690)?.data).toBe(`${game.url}?level=1`);
  });
}

test("a name stays text on paper, and the key can be left out", async ({ game, page }) => {
  await game.open("?level=1");
  await game.press("Menu", "Create", "Keep");
  await page.getByRole("textbox").fill("<b>Пробка</b>");
  await game.keys("Enter");
  await game.press("Menu", "Create", "My puzzles", "Make a pack", "All of", "Done", "Print");
  await page.getByRole("switch", { name: "Answer key" }).click();
  expect((await print(page, "A4")).texts).toEqual([expect.stringContaining("<b>Пробка</b>")]);
});

test("on its side, a page still holds six whole cards", async ({ game, page }) => {
  await game.open("?print=1-12&key=off");
  for (const format of ["A4", "Letter"]) {
    expect((await print(page, format, true)).texts.map((text) => text.match(/Par \d/g)?.length)).toEqual([6, 6]);
  }
});

test("a class scans the wall, a pupil hands in, and the teacher prints the table", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?make-pack=campaign");
  await game.press("All of 1 to 10", "Done");
  await page.getByLabel("Title").fill("Неделя 1");
  await game.press("QR code");
  const picture = (await page.locator("#wall .code").screenshot()).toString("base64");
  const { side, greys } = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (it) => it.charCodeAt(0))]));
    const paper = new OffscreenCanvas(image.width, image.width).getContext("2d");
    paper.drawImage(image, 0, 0);
    return { side: image.width, greys: [...paper.getImageData(0, 0, image.width, image.width).data.filter((_, at) => at % 4 === 1)] };
  }, picture);
  await page.goto(jsQR(Uint8ClampedArray.from({ length: 4 * greys.length }, (_, at) => greys[at >> 2]), side, side).data);
  await expect(page.locator("#subtitle")).toHaveText("Неделя 1 · 1 of 10");
  await game.solve();
  await game.press("Next", "Levels", "Hand in");
  await page.getByRole("textbox").fill("Ann");
  await game.keys("Enter");
  await expect(game.dialog).toContainText("Copied");
  await page.goto((await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1));
  await expect(page.locator("thead small").last()).toHaveText(/^Par/);
  expect((await print(page, "A4")).texts).toEqual([expect.stringMatching(/^Неделя 1.*Ann/)]);
});
