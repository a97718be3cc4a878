import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Template } from "../main/page/api/types.ts";

/** One template for each recipe. Its folder names it, and its first comment reads `Topic: what it does`. */
export function cookbook(folder: string): Template[] {
  return readdirSync(folder)
    .filter((recipe) => existsSync(join(folder, recipe, "rules.xml")))
    .sort()
    .map((recipe) => {
      const xml = readFileSync(join(folder, recipe, "rules.xml"), "utf8");
      const comment = (/<!--(.*?)-->/s.exec(xml)?.[1] ?? "").trim().replace(/\s+/g, " ");
      const [, topic = "", summary = comment] = /^([^:.]+): (.*)/.exec(comment) ?? [];
      // The topic shows which word is an abbreviation, such as VPD.
      const words = recipe.split("-").map((word) => (word.toUpperCase() === topic ? topic : word));
      return { name: capitalised(words.join(" ")), summary: capitalised(summary), xml };
    });
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
