import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The page's colours reach the editor's shadow tree as custom properties, so one theme serves light and dark.

const selection = { background: "var(--selection) !important" };
const control = {
  background: "var(--surface)",
  color: "var(--text)",
  border: "1px solid var(--line-strong)",
  borderRadius: "6px",
  font: "13px var(--sans)",
  padding: "3px 8px",
};

export const theme = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--text)", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.65" },
    ".cm-content": { padding: "12px 0", caretColor: "var(--text)" },
    ".cm-line": { paddingRight: "12px" },
    ".cm-cursor": { borderLeftColor: "var(--text)" },
    ".cm-gutters": { background: "var(--surface)", color: "var(--faint)", border: "none" },
    ".cm-activeLine": { background: "var(--hover)" },
    ".cm-activeLineGutter": { background: "none", color: "var(--text)" },
    ".cm-selectionBackground": selection,
    "&.cm-focused .cm-matchingBracket": selection,
    ".cm-tooltip": {
      background: "var(--surface)",
      border: "1px solid var(--line)",
      borderRadius: "8px",
      boxShadow: "var(--shadow)",
      overflow: "hidden",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)", padding: "4px", maxHeight: "16em" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 8px", borderRadius: "5px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent-soft)", color: "var(--text)" },
    ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700", color: "var(--accent)" },
    ".cm-completionDetail": { font: "12px var(--sans)", color: "var(--muted)", marginLeft: "12px" },
    ".cm-diagnostic": { font: "13px/1.4 var(--sans)", padding: "8px 10px", maxWidth: "32em" },
    // CodeMirror draws these with data: images, which the content security policy refuses.
    ".cm-lintRange": { backgroundImage: "none !important", textUnderlineOffset: "4px", textDecorationSkipInk: "none" },
    ".cm-lintRange-error": { textDecoration: "underline wavy var(--bad)" },
    ".cm-lintRange-warning": { textDecoration: "underline wavy var(--warn)" },
    ".cm-lintRange-info": { textDecoration: "underline dotted var(--muted)" },
    ".cm-panels": { background: "var(--page)", color: "var(--text)", borderColor: "var(--line)" },
    ".cm-textfield, .cm-button": control,
    ".cm-keyword": { color: "var(--code-keyword)" },
    ".cm-number": { color: "var(--code-value)" },
    ".cm-function": { color: "var(--code-attribute)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.tagName, color: "var(--code-tag)" },
      { tag: [tags.angleBracket, tags.definitionOperator, tags.processingInstruction], color: "var(--faint)" },
      { tag: tags.attributeName, color: "var(--code-attribute)" },
      { tag: [tags.attributeValue, tags.character], color: "var(--code-value)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    ]),
  ),
];
