import { expect } from "./fixtures.js";
import { speak } from "./words.js";

/** Controls that are too small or out of sight, and text that is cut off. */
export function layoutFaults() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.closest(".unseen, #paper"));
  const faults = [];
  for (const control of shown("button, .button, input, summary")) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is ${box.width} by ${box.height}`);
    const overhangs = box.bottom > innerHeight + 0.5 || box.top < -0.5;
    const sticksOut = box.left < -0.5 || box.right > innerWidth + 0.5;
    if ((sticksOut && !control.closest(".results")) || (overhangs && !control.closest(".body, #desk"))) faults.push(`${name} is off the screen`);
  }
  for (const part of shown("#caption, #heading > *, h2, button, .stats :is(dt, dd), th, .body")) {
    const isTall = part.scrollHeight > part.clientHeight + 2 && !part.matches(".body, h2, .tile, .stats *");
    if (isTall || (part.scrollWidth > part.clientWidth + 1 && !part.matches("[data-unaided], .tile:has(canvas)"))) faults.push(`${part.textContent} is cut off`);
  }
  return faults;
}

export async function faultsIn(game, tag) {
  // Arial's widths are close to those of a phone's own font, and Linux's default is far wider.
  const font = await game.page.addStyleTag({ content: "body { font-family: Arial, 'Liberation Sans', system-ui }" });
  await speak(game, tag);
  const faults = await game.page.evaluate(layoutFaults);
  await font.evaluate((style) => style.remove());
  return faults.map((fault) => `${tag}: ${fault}`);
}

export async function checkScreens(game, screens, moreFaults, afterwards = async () => {}) {
  for (const [name, reach] of screens) {
    await reach(game);
    // What is scrolled out of sight is checked too.
    await game.page.addStyleTag({ content: "* { content-visibility: visible !important }" });
    await game.frame();
    expect.soft([...(await moreFaults(name)), ...(await game.page.evaluate(layoutFaults))], name).toEqual([]);
    await afterwards();
  }
}
