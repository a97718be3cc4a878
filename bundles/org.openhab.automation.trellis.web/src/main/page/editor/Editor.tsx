import { diff } from "@codemirror/merge";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get } from "../api/client.ts";
import type { Item, Problem, Vocabulary } from "../api/types.ts";
import { usePoll } from "../api/usePoll.ts";
import { language } from "./completion.ts";
import { expressionColours } from "./expressions.ts";
import { ProblemList } from "./ProblemList.tsx";
import { checkAsYouType, rangeOf } from "./problems.ts";
import { basics } from "./setup.ts";

interface Props {
  xml: string;
  readOnly: boolean;
  /** Whether the user may have the server check the text. */
  checked: boolean;
  onChange: (xml: string) => void;
}

const NO_WORDS: Vocabulary = { elements: {}, functions: [], keywords: [], units: [] };
const words = new Compartment();
const access = new Compartment();

export function Editor({ xml, readOnly, checked, onChange }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const shown = useRef("");
  const report = useRef(onChange);
  report.current = onChange;
  const [problems, setProblems] = useState<Problem[] | Error>();
  const known = usePoll("words", () => Promise.all([get<Vocabulary>("vocabulary"), get<Item[]>("items")])).data;

  useLayoutEffect(() => {
    // In a shadow tree CodeMirror's styles are constructed sheets, which the content security policy allows.
    const root = host.current?.attachShadow({ mode: "open" });
    const typing = EditorView.updateListener.of((update) => {
      if (update.transactions.some((change) => change.docChanged && !change.isUserEvent("load"))) {
        shown.current = update.state.doc.toString();
        report.current(shown.current);
      }
    });
    view.current = new EditorView({
      root,
      parent: root,
      extensions: [access.of([]), words.of([]), typing],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (editor && xml !== shown.current) {
      shown.current = xml;
      // Only what differs is replaced, so that the cursor keeps its place when someone else's edit is merged in.
      const loaded = editor.state.toText(xml).toString();
      const changes = diff(editor.state.doc.toString(), loaded, { scanLimit: 5000 }).map((change) => ({
        from: change.fromA,
        to: change.toA,
        insert: loaded.slice(change.fromB, change.toB),
      }));
      // Undo must not take back what was loaded: saving after that would drop the other's edit.
      editor.dispatch({ changes, userEvent: "load", annotations: Transaction.addToHistory.of(false) });
    }
  }, [xml]);

  useLayoutEffect(() => {
    view.current?.dispatch({
      effects: access.reconfigure([basics(readOnly), checked ? checkAsYouType(setProblems) : []]),
    });
  }, [readOnly, checked]);

  useEffect(() => {
    const [vocabulary, items] = known ?? [NO_WORDS, []];
    view.current?.dispatch({
      effects: words.reconfigure([language(vocabulary, items), expressionColours(vocabulary)]),
    });
  }, [known]);

  const reveal = (problem: Problem) => {
    const editor = view.current;
    if (editor) {
      const { from, to } = rangeOf(problem, editor.state.doc);
      editor.dispatch({
        selection: { anchor: from, head: to },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
      editor.focus();
    }
  };

  return (
    <>
      <div class="editor" ref={host} />
      {checked && <ProblemList problems={problems} readOnly={readOnly} onPick={reveal} />}
    </>
  );
}
