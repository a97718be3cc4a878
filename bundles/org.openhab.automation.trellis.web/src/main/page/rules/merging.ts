import type { RuleSetText } from "../api/types.ts";
import { type Conflict, type Merged, mergeText, mergeXml } from "../xml/merge.ts";
import type { Draft } from "./drafts.ts";

export type Side = "mine" | "theirs";

/** A draft's edits, and those that someone else has saved since it was begun. */
export interface Merge {
  conflicts: Conflict[];
  /** The draft with both sides' edits, as if it had been made from what is stored now. */
  resolve: (choose: (conflict: Conflict) => Side) => Draft;
}

export function mergeOf(draft: Draft, stored: RuleSetText): Merge {
  const sides = (field: "name" | "xml") => ({
    base: draft.base?.[field] ?? "",
    mine: draft[field],
    theirs: stored[field],
  });
  const [name, xml] = [mergeText(sides("name"), ["The name"]), mergeXml(sides("xml"))];
  return {
    conflicts: [...name, ...xml].filter((part) => typeof part !== "string"),
    resolve(choose) {
      const text = (merged: Merged) =>
        merged.map((part) => (typeof part === "string" ? part : part[choose(part)])).join("");
      return { name: text(name), xml: text(xml), base: stored };
    },
  };
}
