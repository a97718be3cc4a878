import { EXPRESSION_ATTRIBUTES, EXPRESSIONS } from "../editor/elements.ts";
import { escaped, type Splice, spliced, XmlNode } from "../xml/tree.ts";

/** A condition or a length of time, as words with numbers between them. Each number knows its place in the XML. */
export interface Setting {
  /** The atom, value or rule that it belongs to. */
  owner: string;
  label: string;
  parts: (string | Splice)[];
}

/** The attributes and elements whose numbers a grower may want to change, besides expressions. */
const LABELS: Record<string, string> = {
  origin: "The farm's latitude and longitude",
  when: "When",
  on: "Begins when",
  off: "Ends when",
  set: "Set to",
  value: "Is",
  for: "Must hold for",
  silent: "Silent for",
  every: "Every",
  timewindow: "Looks back",
  atleast: "At least",
  threshold: "Chance needed",
  minconfidence: "Chance needed",
  minon: "On for at least",
  maxon: "On for at most",
  cooldown: "Rests for",
  override: "Left alone after a change by hand, for",
  capacity: "On at once, at most",
  maxage: "Counts as lost after",
};

/** A time of day or a number that is no part of a name, a date, a text or a unit. */
const AMOUNT = /(?<![\p{L}\d_.:"#/^-])(\d\d?:\d\d|-?\d+(?:\.\d+)?)(?![\d_:"]|-\d|\.\d)/gu;
const SIGNS: Record<string, string> = { lt: "<", le: "≤", gt: ">", ge: "≥", "&lt;": "<", "&gt;": ">", "&amp;": "&" };

export function settingsOf(xml: string): Setting[] {
  const within = (element: XmlNode, outer: string): Setting[] => {
    const owner = element.name === "action" ? outer : (element.id ?? outer);
    return [
      ...element.attributes.flatMap((attribute) => setting(owner, attribute.name, attribute.child("AttributeValue"))),
      ...setting(owner, element.name, element),
      ...element.elements().flatMap((child) => within(child, owner)),
    ];
  };
  const setting = (owner: string, name: string, node?: XmlNode): Setting[] => {
    if (!node || !(name in LABELS || EXPRESSIONS.includes(name) || EXPRESSION_ATTRIBUTES.includes(name))) {
      return [];
    }
    const [from = 0, to = 0] =
      node.kind === "Element" ? [node.children[0]?.to, node.children.at(-1)?.from] : [node.from + 1, node.to - 1];
    const parts = partsOf(xml.slice(from, to), from);
    return parts.length > 1 ? [{ owner, label: LABELS[name] ?? "", parts }] : [];
  };
  return within(XmlNode.parse(xml), "");
}

function partsOf(text: string, offset: number): Setting["parts"] {
  let at = offset;
  return text.split(AMOUNT).map((part, index) => {
    at += part.length;
    return index % 2
      ? { from: at - part.length, to: at, text: part }
      : plainly(part).replace(/\b[lg][te]\b|&\w+;/g, (sign) => SIGNS[sign] ?? sign);
  });
}

/** Of a query's text before a number, only the clause that the number belongs to concerns a form. */
function plainly(words: string): string {
  return words
    .replace(/^\s*EVENT\b.*\bWITHIN\s*$/s, "Within ")
    .replace(/\s*(?:\bGROUP BY [\w\s,]+?)?\bHAVING CONF\(\*\)/, ", with a confidence");
}

/** These hold the names of events, zones or units, which an Item's name may happen to equal. */
const NO_ITEMS = ["id", "evn", "from", "until", "zone", "unit", "tag", "Comment"];

/** Puts another Item wherever the text names this one. */
export function withItem(xml: string, before: string, after: string): string {
  const name = new RegExp(`(?<![\\w}.])${before.replace(/[^\w]/g, "\\$&")}(?![\\w$(])`, "g");
  const within = (node: XmlNode, parent?: XmlNode): Splice[] => {
    const namesSensor = node.name === "id" && parent?.name === "sensor";
    if (NO_ITEMS.includes(node.name) && !namesSensor) {
      return [];
    }
    return node.kind === "Text" || node.kind === "AttributeValue"
      ? [{ from: node.from, to: node.to, text: node.text.replace(name, () => after) }]
      : [...node.attributes, ...node.children.filter(({ kind }) => !kind.endsWith("Tag"))].flatMap((child) =>
          within(child, node),
        );
  };
  return spliced(xml, within(XmlNode.parse(xml)));
}

/** The `<sensor>` element that describes an Item. */
export function sensorElement(xml: string, item: string): XmlNode | undefined {
  return XmlNode.parse(xml)
    .elements()
    .flatMap((root) => root.elements("sensors"))
    .flatMap((section) => section.elements("sensor"))
    .find(({ id }) => id === item);
}

export function without(xml: string, node: XmlNode): string {
  return xml.slice(0, node.from).trimEnd() + xml.slice(node.to);
}

export function withValue(xml: string, attribute: XmlNode, value: string): string {
  const { from, to, name } = attribute;
  return spliced(xml, [{ from, to, text: `${name}="${escaped(value)}"` }]);
}
