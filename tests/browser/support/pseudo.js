import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { TARGET } from "./game.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "àƀçđéƒĝĥìĵķĺɱñòþǫŕšţùʋŵχýž";

/** The English catalogue, as the last build compiled it. */
function english() {
  const builds = join(TARGET, "wasm32-unknown-unknown/wasm/build");
  const files = readdirSync(builds, { recursive: true }).filter((name) => basename(name) === "english").map((name) => join(builds, name));
  return readFileSync(files.toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0]);
}

/** A third longer, by doubling vowels, and with no plain small letter left outside its markup. */
function lengthened(words) {
  const accented = (text) => text.replace(/[aeio]/g, "$&$&").replace(/[a-z]/g, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
  return words.replace(/(<[^>]*>)|[^<]+/g, (text, tag) => tag ?? accented(text));
}

/** Copies the English, which is `text::pattern` in postcard's encoding, and lengthens its words. */
export function pseudoCatalogue() {
  const [input, output] = [[...english()].reverse(), []];
  const read = (byte = input.pop()) => (byte < 128 ? byte : byte - 128 + 128 * read());
  const write = (value) => (value < 128 ? output.push(value) : output.push(128 + (value % 128)) && write(value >> 7));
  const same = (text) => text;
  const number = (value = read()) => write(value) && value;
  const list = (item) => Array.from({ length: number() }, item);
  const string = (change) => {
    const bytes = Buffer.from(change(String(Buffer.from(Array.from({ length: read() }, () => input.pop())))));
    write(bytes.length);
    output.push(...bytes);
  };
  const pattern = (change) => {
    const choice = () => [pattern(same), list(() => [string(same), pattern(change)])];
    const parts = [() => string(change), () => number(), choice, () => pattern(change), () => [pattern(same), string(same)], () => {}];
    list(() => parts[number()]());
  };
  list(() => pattern(lengthened));
  return Buffer.from(output);
}
