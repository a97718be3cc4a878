import assert from "node:assert/strict";
import { test } from "node:test";
import { settingsOf, withItem } from "../../main/page/form/settings.ts";

const XML = `<!-- Air is 2 m up. -->
<cepl>
  <sensors><sensor id="Air" x="3" zone="Air"/></sensors>
  <ceset>
    <ce>
      <id>Air2</id>
      <state on="Air lt -1.5 °C and between(timeofday(), 18:00, 6:00) and sum(Air_2[since 03-01]) > 5 W/m2"/>
      <action item="\${zone}_Air" command="50" maxon="10 minutes"/>
    </ce>
  </ceset>
</cepl>`;

test("the numbers of conditions and times are settings, and those of names, dates and places are not", () => {
  const amounts = settingsOf(XML).map(({ owner, parts }) => [
    owner,
    ...parts.flatMap((part) => (typeof part === "string" ? [] : XML.slice(part.from, part.to))),
  ]);
  assert.deepEqual(amounts, [
    ["Air2", "-1.5", "18:00", "6:00", "5"],
    ["Air2", "10"],
  ]);
});

test("a query's window and confidence are given in words", () => {
  const query = "EVENT SEQ(Open o, !Wet w) WITHIN 45 minutes GROUP BY zone HAVING CONF(*) >= 0.5";
  const parts = settingsOf(`<ce><id>Dry</id><query>${query}</query></ce>`).flatMap((setting) => setting.parts);
  assert.equal(
    parts.map((part) => (typeof part === "string" ? part : part.text)).join(""),
    "Within 45 minutes, with a confidence >= 0.5",
  );
});

test("an Item is replaced wherever it is named, and nothing else is", () => {
  assert.equal(withItem(XML, "Air", "Roof"), XML.replace('id="Air"', 'id="Roof"').replace('"Air lt', '"Roof lt'));
  assert.equal(withItem(XML, `\${zone}_Air`, "Fan"), XML.replace(`\${zone}_Air`, "Fan"));
});
