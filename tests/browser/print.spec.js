import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { expect, test } from "./support/fixtures.js";

const PDF_JS = "node_modules/pdfjs-dist/build";

/** Prints the page, and gives each sheet's text and the pixels of its first card. */
async function print(page, format) {
  await page.locator("#paper article").first().waitFor();
  const bytes = [...(await page.pdf({ format }))];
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
  await game.press("Menu", "Keep");
  await page.getByRole("textbox").fill("<b>Пробка</b>");
  await game.keys("Enter");
  await game.press("Menu", "Create", "My puzzles", "Choose", "All", "Print");
  await page.getByRole("switch", { name: "Answer key" }).click();
  expect((await print(page, "A4")).texts).toEqual([expect.stringContaining("<b>Пробка</b>")]);
});
