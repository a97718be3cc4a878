import { useEffect } from "preact/hooks";
import { useOverview } from "../api/overview.ts";
import type { RuleSet } from "../api/types.ts";
import { Editor } from "../editor/Editor.tsx";
import { RuleForm } from "../form/RuleForm.tsx";
import { TrialTab } from "../trial/TrialTab.tsx";
import { Banner, Pending } from "../ui/messages.tsx";
import { link } from "../ui/route.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { StatusTab } from "./StatusTab.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { useDraft } from "./useDraft.ts";
import { Warnings } from "./Warnings.tsx";

/** One rule set. Its tabs stay mounted, so that the editor keeps its history and a trial its result. */
export function Workspace({ id, ruleSet, tab }: { id: string; ruleSet?: RuleSet; tab: string }) {
  const { administrator } = useOverview();
  const editing = useDraft(id, ruleSet);
  const { text, failure, save } = editing;
  const writable = administrator && (ruleSet?.editable ?? true);

  useEffect(() => {
    const saveOnKey = (event: KeyboardEvent) => {
      if ((event.ctrlKey || event.metaKey) && event.key === "s") {
        event.preventDefault();
        void save();
      }
    };
    addEventListener("keydown", saveOnKey);
    return () => removeEventListener("keydown", saveOnKey);
  }, [save]);

  if (!text) {
    return <Pending error={failure ? new Error(failure) : undefined} />;
  }
  const tabs = [
    ...(writable ? [{ key: "form", label: "Form" }] : []),
    { key: "edit", label: writable ? "Edit" : "Read" },
    ...(administrator ? [{ key: "try", label: "Try" }] : []),
    ...(ruleSet ? [{ key: "status", label: "Status" }] : []),
  ];
  const shown = tabs.some(({ key }) => key === tab) ? tab : "edit";
  return (
    <>
      <Toolbar name={text.name} ruleSet={ruleSet} writable={writable} editing={editing} />
      <Tabs
        label="Rule set"
        tabs={tabs.map(({ key, label }) => ({ label, href: link("rules", { id, tab: key }), current: key === shown }))}
      />
      <Warnings ruleSet={ruleSet} editing={editing} />
      {shown === "edit" && ruleSet?.file && <Banner tone="plain">Read-only here. Edit the file {ruleSet.file}.</Banner>}
      <div class={shown === "form" ? "pane with-form" : "pane"} hidden={shown !== "edit" && shown !== "form"}>
        {shown === "form" && <RuleForm xml={text.xml} onChange={(xml) => editing.edit({ xml })} />}
        <Editor xml={text.xml} readOnly={!writable} checked={administrator} onChange={(xml) => editing.edit({ xml })} />
      </div>
      <div class="scroll" hidden={shown !== "try"}>
        {administrator && <TrialTab xml={text.xml} saved={editing.stored?.xml} />}
      </div>
      {shown === "status" && ruleSet && <StatusTab ruleSet={ruleSet} />}
    </>
  );
}
