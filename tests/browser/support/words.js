import { expect } from "./fixtures.js";

/** Words that did not come through the catalogue. */
export function strayEnglish() {
  const isOwn = (part) => !part.closest("script, style, noscript, #failure, textarea, #languages [lang], #collection-problems");
  const texts = [...document.body.querySelectorAll("*")].filter(isOwn).flatMap((part) => [
    ...[...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...["aria-label", "aria-valuetext", "placeholder", "data-empty"].map((name) => part.getAttribute(name) ?? ""),
  ]);
  return [document.title, ...texts].filter((text) => /[a-z]{3}/.test(text.replace(/gridlock\S*|Untitled/i, "")));
}

/**
 * Each screen is reached in English, and then changes language as it would for a choice made in another tab.
 */
export async function speak(game, tag) {
  await game.page.evaluate((tag) => {
    const [key, line] = ["gridlock.device.settings", `language ${tag}\n`];
    localStorage.setItem(key, (localStorage.getItem(key) ?? "gridlock 2\nend").replace(/language .*\n|(?=end$)/, line));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, tag);
  await expect(game.page.locator("html")).toHaveAttribute("lang", tag);
  await game.frame();
}
