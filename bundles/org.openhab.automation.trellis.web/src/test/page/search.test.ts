import assert from "node:assert/strict";
import { test } from "node:test";
import { searchFor } from "../../main/page/ui/search.ts";

const NAMES = ["WetPad_Bay2", "Fan_Bay20", "Soil_Bay1_2", "Fan_Bay2"];

test("words are found in any order, and numbers only whole", () => {
  const found = (search: string) => NAMES.filter(searchFor(search));
  assert.deepEqual(found("Bay 2"), ["WetPad_Bay2", "Fan_Bay2"]);
  assert.deepEqual(found("bay2 wet pad"), ["WetPad_Bay2"]);
  assert.deepEqual(found("fan 2"), ["Fan_Bay2"]);
  assert.deepEqual(found("Soil_Bay1_2"), ["Soil_Bay1_2"]);
  assert.deepEqual(found(""), NAMES);
});
