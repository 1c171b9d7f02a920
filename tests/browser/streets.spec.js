import { PHONE } from "./support/chromium.js";
import { expect, test, watchPixels } from "./support/fixtures.js";

test.use(PHONE);

test("a car goes into the tunnel and is drawn at its other end under one finger", async ({ game }) => {
  await game.open("?street=81");
  const at = await game.cells();
  const redAt = async ({ x, y }) => {
    const box = await game.canvas.boundingBox();
    const pixel = (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data];
    const [red, , , alpha] = await game.canvas.evaluate(pixel, [(x - box.x) / box.width, (y - box.y) / box.height]);
    return (red * alpha) / 255;
  };
  const bonnet = { x: at(1).x + 8, y: at(1).y + 14 };
  await game.touch("touchStart", at(25));
  await game.touch("touchMove", { x: at(25).x, y: at(25).y + 12 });
  await expect.poll(() => redAt(bonnet)).toBeLessThan(190);
  await game.touch("touchMove", at(31));
  await expect.poll(() => redAt(bonnet)).toBeGreaterThan(190);
  await game.touch("touchEnd");
  await expect(game.canvas).toHaveAttribute("data-board", /^oC.{29}C/);
});

test("the turntable comes to rest, and is played to a win by touch and by key", async ({ game, page }) => {
  await game.open("?street=41");
  await game.keys("ArrowUp ArrowUp ArrowUp");
  await page.getByRole("button", { name: "Turntable's handle" }).tap();
  await expect(game.canvas).toHaveAttribute("data-board", /^.{14}AA/);
  await game.slide(["A+2"], { touch: true });
  await expect(game.win).toHaveAttribute("data-stars", "3");
  await game.press("Close");
  await expect.poll(async () => (await watchPixels(game))()).toBe(0);
});

test("the player's car stands on the road of each series in turn", async ({ game, page }) => {
  await game.open("?level=2");
  await game.press("Levels");
  for (const series of ["Side streets", "Junior", "Campaign"]) {
    await game.press(series);
    const isPainted = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some((value) => value > 0);
    await expect.poll(() => page.locator(".tile canvas").evaluate(isPainted)).toBe(true);
  }
});
