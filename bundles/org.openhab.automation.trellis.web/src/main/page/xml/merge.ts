import { XmlNode } from "./tree.ts";

// A three-way merge of XML. It pairs elements by their ids and attributes by their names, and not by lines: two edits
// of one line need not conflict, and an edit cannot land in another rule that happens to have the same lines.

/** Something that both sides changed in different ways. An empty side deleted it. */
export interface Conflict {
  /** The ids and names that lead to it. */
  path: string[];
  mine: string;
  theirs: string;
}

/** The merged text, in order. */
export type Merged = (string | Conflict)[];

/** A child, an attribute or a bracket of an element, with the white space before it. */
interface Part {
  text: string;
  /** Where the text begins in its document. */
  start: number;
  node: XmlNode;
}

type Sides<T> = Record<"base" | "mine" | "theirs", T>;

export function mergeXml({ base, mine, theirs }: Sides<string>): Merged {
  const whole = (text: string) => ({ text, start: 0, node: XmlNode.parse(text) });
  return merge({ base: whole(base), mine: whole(mine), theirs: whole(theirs) }, []);
}

export function mergeText({ base, mine, theirs }: Sides<string>, path: string[]): Merged {
  return mine === base ? [theirs] : theirs === base || theirs === mine ? [mine] : [{ path, mine, theirs }];
}

function merge({ base, mine, theirs }: Sides<Part | undefined>, path: string[]): Merged {
  const texts = { base: base?.text ?? "", mine: mine?.text ?? "", theirs: theirs?.text ?? "" };
  const plain = mergeText(texts, path);
  if (typeof plain[0] === "string") {
    return plain;
  }
  const inner = base && mine && theirs && mergeParts({ base, mine, theirs }, path);
  if (inner) {
    return inner;
  }
  // A change of layout alone gives way to a change of content.
  const [was, my, their] = [texts.base, texts.mine, texts.theirs].map((text) => text.trim());
  return my === was ? [texts.theirs] : their === was || their === my ? [texts.mine] : plain;
}

/** Undefined if they have no parts, or if both sides put the parts in a new order. */
function mergeParts(wholes: Sides<Part>, path: string[]): Merged | undefined {
  const forms = new Set(Object.values(wholes).map(({ node }) => formOf(node)));
  if (forms.size > 1 || forms.has(undefined)) {
    return undefined;
  }
  const base = partsOf(wholes.base);
  const [mine, theirs] = [paired(partsOf(wholes.mine), base), paired(partsOf(wholes.theirs), base)];
  const [leading, other] = inOrderOf(mine, base) ? [theirs, mine] : [mine, theirs];
  if (!inOrderOf(other, base) && !inOrderOf(other, leading)) {
    return undefined;
  }
  return interleaved([...leading.keys()], [...other.keys()]).flatMap((key) => {
    const sides = { base: base.get(key), mine: mine.get(key), theirs: theirs.get(key) };
    const node = (sides.mine ?? sides.theirs)?.node;
    const named = node && (node.kind === "Element" || node.kind === "Attribute");
    return merge(sides, named ? [...path, node.id ?? node.name] : path);
  });
}

function formOf(node: XmlNode): string | undefined {
  if (node.kind === "Element") {
    return node.children.at(-1)?.kind;
  }
  return node.kind === "Document" ? node.kind : undefined;
}

function partsOf({ node: whole, text, start }: Part): Map<string, Part> {
  const nodes = whole.children
    .flatMap((child) => (child.kind === "OpenTag" || child.kind === "SelfClosingTag" ? child.children : [child]))
    .filter((child) => child.text.trim() !== "");
  const parts = new Map<string, Part>();
  let from = 0;
  for (const [index, node] of nodes.entries()) {
    const to = index === nodes.length - 1 ? text.length : node.from + node.text.trimEnd().length - start;
    let key = node.kind === "Attribute" ? `@${node.name}` : `${node.name} ${node.id ?? node.text.trim()}`;
    while (parts.has(key)) {
      key += "'";
    }
    parts.set(key, { node, text: text.slice(from, to), start: start + from });
    from = to;
  }
  return parts;
}

/** Gives a part that was edited or renamed the key that it had in the base. */
function paired(side: Map<string, Part>, base: Map<string, Part>): Map<string, Part> {
  const gone = [...base].filter(([key]) => !side.has(key));
  const nameless = ({ id, text }: XmlNode) => (id ? text.replace(id, "") : "");
  return new Map(
    [...side].map(([key, part]) => {
      const isEarlierForm = ([, { node }]: [string, Part]) =>
        node.name === part.node.name && nameless(node) === nameless(part.node);
      const index = base.has(key) ? -1 : gone.findIndex(isEarlierForm);
      return [(index < 0 ? undefined : gone.splice(index, 1)[0]?.[0]) ?? key, part];
    }),
  );
}

function inOrderOf(a: Map<string, Part>, b: Map<string, Part>): boolean {
  const shared = (one: typeof a, other: typeof a) => [...one.keys()].filter((key) => other.has(key)).join("\n");
  return shared(a, b) === shared(b, a);
}

/** The leading side's keys, with each that only the other has after the key that it follows there. */
function interleaved(leading: string[], other: string[]): string[] {
  const keys = [...leading];
  let next = 0;
  for (const key of other) {
    const index = keys.indexOf(key);
    if (index < 0) {
      keys.splice(next, 0, key);
    }
    next = (index < 0 ? next : index) + 1;
  }
  return keys;
}
