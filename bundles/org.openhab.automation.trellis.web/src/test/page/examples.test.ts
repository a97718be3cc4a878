import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { percent } from "../../main/page/ui/numbers.ts";
import { searchFor } from "../../main/page/ui/search.ts";

/** The rows of a table that `SharedExamplesTest` reads too. */
function examples(name: string): string[][] {
  return readFileSync(`src/test/resources/${name}.txt`, "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("|").map((cell) => cell.trim()));
}

for (const [search = "", text = "", found] of examples("search")) {
  test(`a search for ${search} in ${text}`, () => assert.equal(String(searchFor(search)(text)), found));
}

for (const [probability, text] of examples("percent")) {
  test(`${probability} as a percentage`, () => assert.equal(percent(Number(probability)), text));
}
