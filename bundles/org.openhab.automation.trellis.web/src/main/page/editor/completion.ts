import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { xml, xmlLanguage } from "@codemirror/lang-xml";
import { syntaxTree } from "@codemirror/language";
import type { Item, Vocabulary } from "../api/types.ts";
import { EXPRESSION_ATTRIBUTES, EXPRESSIONS, elementName } from "./elements.ts";

const WORD = /[\p{L}\d_]*/u;
/** A number, and the start of its unit. */
const AMOUNT = /(?<![\p{L}\d_.:])\d+(?:\.\d+)? ([\p{L}°%/²³]*)$/u;
const UNIT = /[\p{L}°%/²³]*/u;

/** openHAB's commands for each type of Item. Numbers are left to the user. */
const COMMANDS: Record<string, string[]> = {
  Rollershutter: ["UP", "DOWN", "STOP"],
  Dimmer: ["ON", "OFF", "INCREASE", "DECREASE"],
  Number: [],
  String: [],
};

const plain = (labels: string[]): Completion[] => labels.map((label) => ({ label }));

/** XML with the language's elements and attributes, and completion of Items, events, functions, commands and units. */
export function language(vocabulary: Vocabulary, items: Item[]) {
  const elements = Object.values(vocabulary.elements).map(({ name, children, attributes }) => ({
    name,
    children,
    top: name === "cepl",
    attributes: Object.entries(attributes).map(([attribute, values]) => ({ name: attribute, values })),
  }));
  // Tags are not closed by themselves, since whoever types a whole line would get each closing tag twice.
  return [xml({ elements, autoCloseTags: false }), xmlLanguage.data.of({ autocomplete: names(vocabulary, items) })];
}

function names(vocabulary: Vocabulary, items: Item[]) {
  const offer = (item: Item): Completion => ({ label: item.name, detail: item.label || item.type });
  const allItems = items.map(offer);
  const groups = items.filter((item) => item.type.startsWith("Group")).map(offer);
  const units = vocabulary.units.map((label) => ({ label, detail: "unit" }));
  const words = [
    ...plain(vocabulary.keywords),
    ...vocabulary.functions.map((label) => ({ label, detail: "function" })),
  ];
  const inValue = (text: string) => [...events(text), ...words, ...allItems];

  const commands = (tag: string): Completion[] => {
    const name = /\sitem="([^"]*)"/.exec(tag)?.[1];
    const type = items.find((item) => item.name === name)?.type.replace(/^Group:|:.*/g, "");
    return plain(COMMANDS[type ?? ""] ?? ["ON", "OFF"]);
  };
  const inAttribute = (element: string, attribute: string, tag: string, text: string): Completion[] => {
    if (/^(.*items?|master|feedback)$/.test(attribute) || (element === "sensor" && attribute === "id")) {
      return allItems;
    }
    if (attribute === "command" || attribute === "cleared" || attribute === "rest") {
      return commands(tag);
    }
    if (attribute === "zone") {
      return declared(text, /<zone\s[^>]*?id="([^"]+)"/g, "zone");
    }
    if (attribute === "group") {
      return groups;
    }
    if (EXPRESSION_ATTRIBUTES.includes(attribute)) {
      return inValue(text);
    }
    return element === "state" && (attribute === "from" || attribute === "until") ? events(text) : [];
  };
  const inText = (element: string, text: string): Completion[] => {
    if (element === "src" || element === "group") {
      return element === "src" ? allItems : groups;
    }
    if (element === "evn" || element === "var") {
      return events(text);
    }
    if (element === "value") {
      return inValue(text);
    }
    return EXPRESSIONS.includes(element)
      ? [...events(text), ...words]
      : plain(vocabulary.elements[element]?.values ?? []);
  };

  return (context: CompletionContext): CompletionResult | null => {
    const { doc } = context.state;
    const node = syntaxTree(context.state).resolveInner(context.pos, -1);
    const element = elementName(node, doc);
    const name = node.name === "AttributeValue" ? node.parent?.getChild("AttributeName") : undefined;
    const attribute = name ? doc.sliceString(name.from, name.to) : undefined;
    const isText = node.name === "Text" || (node.name === "EndTag" && node.parent?.name === "OpenTag");
    const [word, unit] = [context.matchBefore(WORD), context.matchBefore(UNIT)];
    if (!word || !unit || !(attribute || isText)) {
      return null;
    }
    if (attribute === "unit" || (element !== "zone" && context.matchBefore(AMOUNT))) {
      return { from: unit.from, options: units, validFor: /^[\p{L}°%/²³]*$/u };
    }
    if (!context.explicit && !/^\p{L}/u.test(word.text)) {
      return null;
    }
    const tag = node.parent?.parent ?? node;
    const options = attribute
      ? inAttribute(element, attribute, doc.sliceString(tag.from, tag.to), doc.toString())
      : inText(element, doc.toString());
    return { from: word.from, options, validFor: /^[\p{L}\d_]*$/u };
  };
}

function events(text: string): Completion[] {
  return [...declared(text, /<id>\s*([^<\s]+)/g, "event"), ...declared(text, /<value\s[^>]*?id="([^"]+)"/g, "value")];
}

function declared(text: string, pattern: RegExp, detail: string): Completion[] {
  return [...text.matchAll(pattern)].map(([, label = ""]) => ({ label, detail, boost: 1 }));
}
