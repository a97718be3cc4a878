import type { Text } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";

/** The elements whose text is an expression or a query. */
export const EXPRESSIONS = ["when", "func", "query", "value"];

/** The attributes whose value is an expression. */
export const EXPRESSION_ATTRIBUTES = ["on", "off", "set", "update", "expr"];

/** The name of the element that holds a node directly. */
export function elementName(node: SyntaxNode, doc: Text): string {
  let element: SyntaxNode | null = node;
  while (element && element.name !== "Element") {
    element = element.parent;
  }
  const name = element?.firstChild?.getChild("TagName");
  return name ? doc.sliceString(name.from, name.to) : "";
}
