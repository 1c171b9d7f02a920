import { expect, seeded, test } from "./support/fixtures.js";
import { after, gridlock } from "./support/game.js";

const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown ArrowLeft ArrowDown w a s d u y r h h n Escape Control+z".split(" ");
const SIZES = [[320, 568], [390, 844], [844, 390], [768, 600]];

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

/** The saved history of the level, replayed here, must give the board and the count on the page. */
async function expectConsistent(game) {
  const level = new URL(game.page.url()).searchParams.get("level");
  const start = gridlock("show", "level", level)[1];
  const { shown, moves, saved } = await game.page.evaluate(
    (level) => ({
      shown: document.querySelector("#board").dataset.board,
      moves: Number(document.querySelector("#moves").textContent),
      saved: Object.values(localStorage).find((value) => value.includes(`\nroute ?level=${level}\n`)) ?? "undone 0",
    }),
    level,
  );
  const [par] = gridlock("analyze", shown);
  if (par === "0") return;
  const entries = [...saved.matchAll(/^do (.*)$/gm)].map((match) => match[1]);
  const done = entries.slice(0, entries.length - Number(saved.match(/undone (\d+)/)[1]));
  const counted = done.slice(done.lastIndexOf("reset") + 1);
  expect([shown, moves]).toEqual([counted.reduce((board, move) => after(board, move).board, start), counted.length]);
  return counted.length;
}

test("2,000 random touches, keys, resizes and reloads leave a legal board", async ({ game, page }) => {
  test.setTimeout(400_000);
  const random = seeded(2026);
  await game.open("?level=45");
  let stage = await game.canvas.boundingBox();
  let [fingers, movesSeen] = [[], 0];
  const somewhere = (id) => ({ id, x: stage.x + random(stage.width), y: stage.y + random(stage.height) });
  const lift = async (type) => {
    if (fingers.length > 0) await game.touch(type);
    fingers = [];
  };
  for (let step = 1; step <= 2000; step++) {
    const dice = random(100);
    if (dice < 22 && fingers.length < 2) await game.touch("touchStart", ...(fingers = [...fingers, somewhere(fingers.length)]));
    else if (dice < 45 && fingers.length > 0) await game.touch("touchMove", ...(fingers = fingers.map(({ id }) => somewhere(id))));
    else if (dice < 62 && fingers.length > 0) await lift(dice < 59 ? "touchEnd" : "touchCancel");
    else if (dice < 97) await game.keys(KEYS[random(KEYS.length)]);
    else {
      const [width, height] = SIZES[random(SIZES.length)];
      await (dice < 99 ? page.setViewportSize({ width, height }) : lift("touchCancel").then(() => page.reload()));
      await game.ready();
      stage = await game.canvas.boundingBox();
    }
    if (step % 50 === 0) movesSeen += (await expectConsistent(game)) ?? 0;
  }
  expect(movesSeen).toBeGreaterThan(10);
});
