import { readdirSync, readFileSync } from "node:fs";
import { expect } from "./fixtures.js";

/** The translation with the most letters, not counting comments, names, arguments or variants. */
export function longestLanguage() {
  const text = (tag) => readdirSync(`locales/${tag}`).map((file) => readFileSync(`locales/${tag}/${file}`, "utf8")).join("");
  const letters = (tag) => text(tag).replace(/^#.*|^[\w-]+ =|\{[^}]*\}|^\s*\*?\[\w+\].*/gm, "").length;
  return readdirSync("locales").toSorted((a, b) => letters(b) - letters(a))[0];
}

/** Words that did not come through the catalogue. */
export function strayEnglish() {
  const isOwn = (part) => !part.closest("script, style, noscript, #failure, textarea, #languages [lang], #collection-problems");
  const texts = [...document.body.querySelectorAll("*")].filter(isOwn).flatMap((part) => [
    ...[...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...["aria-label", "aria-valuetext", "placeholder", "data-empty"].map((name) => part.getAttribute(name) ?? ""),
  ]);
  // A pack keeps its puzzles' names in the language that it was made in.
  const saved = document.querySelector("#desk") ? /gridlock\S*|Level \d+/i : /gridlock\S*|Untitled/i;
  return [document.title, ...texts].filter((text) => /[a-z]{3}/.test(text.replace(saved, "")));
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
