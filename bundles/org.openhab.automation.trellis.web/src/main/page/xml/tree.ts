import { xmlLanguage } from "@codemirror/lang-xml";
import type { SyntaxNode } from "@lezer/common";

/** A node of a rule set's XML that knows its place in the text, so that an edit can leave the rest as it was. */
export class XmlNode {
  constructor(
    private readonly xml: string,
    private readonly node: SyntaxNode,
  ) {}

  /** The whole document. A text with mistakes has a tree too. */
  static parse(xml: string): XmlNode {
    return new XmlNode(xml, xmlLanguage.parser.parse(xml).topNode);
  }

  /** The parser's name for it, such as `Element`, `Attribute`, `Text` or `Comment`. */
  get kind(): string {
    return this.node.name;
  }

  get from(): number {
    return this.node.from;
  }

  get to(): number {
    return this.node.to;
  }

  get text(): string {
    return this.xml.slice(this.from, this.to);
  }

  /** An element's or an attribute's name; for any other node, its kind. */
  get name(): string {
    const name = this.kind === "Element" ? this.children[0]?.child("TagName") : this.child("AttributeName");
    return name?.text ?? this.kind;
  }

  /** What an element's `id` attribute or `<id>` says, or else its `item`. */
  get id(): string | undefined {
    const id = this.attribute("id") ?? this.elements("id")[0]?.child("Text")?.text.trim();
    return id ?? this.attribute("item");
  }

  /** An attribute's value, as it is written. */
  get value(): string | undefined {
    return this.child("AttributeValue")?.text.slice(1, -1);
  }

  get children(): XmlNode[] {
    const children = [];
    for (let child = this.node.firstChild; child; child = child.nextSibling) {
      children.push(new XmlNode(this.xml, child));
    }
    return children;
  }

  get attributes(): XmlNode[] {
    const tag = this.kind === "Element" ? this.node.firstChild : null;
    return (tag?.getChildren("Attribute") ?? []).map((each) => new XmlNode(this.xml, each));
  }

  child(kind: string): XmlNode | undefined {
    const child = this.node.getChild(kind);
    return child ? new XmlNode(this.xml, child) : undefined;
  }

  elements(name?: string): XmlNode[] {
    return this.children.filter((each) => each.kind === "Element" && (!name || each.name === name));
  }

  attribute(name: string): string | undefined {
    return this.attributes.find((each) => each.name === name)?.value;
  }
}

export interface Splice {
  from: number;
  to: number;
  text: string;
}

/** The splices must not overlap. */
export function spliced(xml: string, splices: Splice[]): string {
  return splices
    .toSorted((a, b) => b.from - a.from)
    .reduce((result, { from, to, text }) => result.slice(0, from) + text + result.slice(to), xml);
}

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
