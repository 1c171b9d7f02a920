import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { COMMAND } from "./game.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "àƀçđéƒĝĥìĵķĺɱñòþǫŕšţùʋŵχýž";

/** The English catalogue, as the last build compiled it. */
function english() {
  const builds = join(COMMAND, "../../wasm32-unknown-unknown/wasm/build");
  const files = readdirSync(builds, { recursive: true }).filter((name) => name.endsWith("en.json")).map((name) => join(builds, name));
  return JSON.parse(readFileSync(files.toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0], "utf8"));
}

/** A third longer, by doubling vowels, and with no plain small letter left outside its markup. */
function lengthened(words) {
  const accented = (text) => text.replace(/[aeio]/g, "$&$&").replace(/[a-z]/g, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
  return words.replace(/(<[^>]*>)|[^<]+/g, (text, tag) => tag ?? accented(text));
}

function translated(pattern) {
  return pattern.map((part) => {
    if (part.w) return { w: lengthened(part.w) };
    if (part.C) return { C: translated(part.C) };
    return part.c ? { c: [part.c[0], part.c[1].map(([key, inner]) => [key, translated(inner)])] } : part;
  });
}

export const pseudoCatalogue = () => JSON.stringify(english().map(translated));
