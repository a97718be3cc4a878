import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeXml } from "../../main/page/xml/merge.ts";

const rule = (id: string, maxon = "1 hour") => `
    <ce>
      <id>${id}</id>
      <state from="Hot"/>
      <action item="Fan" command="ON" cleared="OFF" maxon="${maxon}"/>
    </ce>`;
const rules = (...each: string[]) => `<!-- Fans -->
<cepl>
  <atomset><atom><id>Hot</id><sources><src>Air</src></sources><when>value > 28</when></atom></atomset>
  <ceset>${each.join("")}
  </ceset>
</cepl>
`;
const BASE = rules(rule("A"), rule("B"));

/** The merged text, with each conflict as `[path: mine | theirs]`. */
function merged(mine: string, theirs: string, base = BASE): string {
  return mergeXml({ base, mine, theirs })
    .map((part) =>
      typeof part === "string" ? part : `[${part.path.at(-1)}: ${part.mine.trim()} | ${part.theirs.trim()}]`,
    )
    .join("");
}

test("two rules that were added in one place are both kept", () => {
  assert.equal(
    merged(rules(rule("A"), rule("B"), rule("Mine")), rules(rule("A"), rule("B"), rule("Theirs"))),
    rules(rule("A"), rule("B"), rule("Mine"), rule("Theirs")),
  );
});

test("two edits of one line do not conflict", () => {
  assert.equal(
    merged(BASE.replace("28", "30"), BASE.replace("Air", "Roof")),
    BASE.replace("28", "30").replace("Air", "Roof"),
  );
});

test("an edit stays in its own rule, although a new one has the same lines", () => {
  assert.equal(
    merged(rules(rule("New"), rule("A"), rule("B")), rules(rule("A", "2 hours"), rule("B"))),
    rules(rule("New"), rule("A", "2 hours"), rule("B")),
  );
});

test("an edit follows a rule that the other renamed or moved", () => {
  const edited = rules(rule("A", "2 hours"), rule("B"));
  assert.equal(merged(rules(rule("Z"), rule("B")), edited), rules(rule("Z", "2 hours"), rule("B")));
  assert.equal(merged(edited, rules(rule("B"), rule("A"))), rules(rule("B"), rule("A", "2 hours")));
});

test("a conflict is as small as what both changed", () => {
  assert.match(
    merged(rules(rule("A", "2 hours"), rule("B")), rules(rule("A", "3 hours"), rule("B"))),
    /cleared="OFF"\[maxon: maxon="2 hours" \| maxon="3 hours"\]\/>/,
  );
  assert.match(merged(BASE.replace("28", "30"), BASE.replace("28", "26")), /<when>\[when: value > 30 \| value > 26\]/);
  assert.match(merged(BASE.replace('"Fan"', '"Pad"'), BASE.replace('"Fan"', '"Vent"')), /item="Pad" \| item="Vent"/);
});

test("an edit of a rule that the other deleted is a conflict, and so are two new rules with one id", () => {
  assert.match(merged(rules(rule("B")), rules(rule("A", "2 hours"), rule("B"))), /\[A: {2}\| <ce>/);
  const added = (maxon: string) => rules(rule("A"), rule("B"), rule("C", maxon));
  assert.match(merged(added("1 day"), added("2 days")), /\[C: <ce>.*1 day.*\| <ce>.*2 days/s);
});

test("the other's edit is kept or asked about, wherever my text is half typed", () => {
  const theirs = rules(rule("A"), rule("B", "9 hours"));
  for (let at = 0; at < BASE.length; at += 3) {
    for (const mine of [BASE.slice(0, at) + BASE.slice(at + 1), `${BASE.slice(0, at)}<x ${BASE.slice(at)}`]) {
      assert.match(merged(mine, theirs), /9 hours/, mine);
      assert.equal(merged(mine, BASE), mine);
    }
  }
});
