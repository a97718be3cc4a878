import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { nextDiagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { isNarrow } from "../ui/screen.ts";
import { theme } from "./theme.ts";

/** What every editor has. Tab is left alone, so that the keyboard can leave it. */
export function basics(readOnly: boolean): Extension {
  return [
    theme,
    lineNumbers(),
    drawSelection(),
    bracketMatching(),
    isNarrow() ? [] : EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "The rule set's XML" }),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, { key: "F8", run: nextDiagnostic }]),
    readOnly
      ? EditorState.readOnly.of(true)
      : [
          history(),
          indentOnInput(),
          highlightActiveLine(),
          highlightActiveLineGutter(),
          // Nothing is chosen until an arrow key is pressed, so that Enter at the end of a word starts a new line.
          autocompletion({ icons: false, selectOnOpen: false }),
        ],
  ];
}
