import { useState } from "preact/hooks";
import type { RuleSet } from "../api/types.ts";
import { Banner } from "../ui/messages.tsx";
import { plural } from "../ui/numbers.ts";
import { MergeDialog } from "./MergeDialog.tsx";
import type { Editing } from "./useDraft.ts";

/** The most pressing thing to know about a rule set or its draft. */
export function Warnings({ ruleSet, editing }: { ruleSet?: RuleSet; editing: Editing }) {
  const [choosing, setChoosing] = useState(false);
  if (editing.conflict) {
    return (
      <>
        <Banner tone="warn">
          <p>
            Someone else saved this rule set while you were editing it, and you both changed the same{" "}
            {plural(editing.conflict.conflicts.length, "place").replace(/^1 /, "")}. Nothing has been overwritten.
          </p>
          <div class="actions">
            <button type="button" class="button" onClick={() => setChoosing(true)}>
              Compare and merge
            </button>
          </div>
        </Banner>
        {choosing && (
          <MergeDialog merge={editing.conflict} onMerged={editing.takeMerged} onClose={() => setChoosing(false)} />
        )}
      </>
    );
  }
  if (editing.failure) {
    return <Banner tone="bad">{editing.failure}</Banner>;
  }
  if (editing.merged) {
    return <Banner tone="plain">Someone else's saved changes are now merged with yours. Save to keep both.</Banner>;
  }
  if (editing.deleted) {
    return <Banner tone="warn">Someone deleted this rule set. Saving creates it again.</Banner>;
  }
  if (ruleSet?.state === "last_good" || ruleSet?.state === "failed") {
    const effect = ruleSet.state === "failed" ? "Nothing is running." : "The last good version runs on.";
    return (
      <Banner tone="bad">
        The saved text has a mistake. {effect} {ruleSet.activity?.lastError}
      </Banner>
    );
  }
  if (ruleSet?.missing.length) {
    return (
      <Banner tone="bad">
        The saved text names Items that do not exist, so it cannot do its work: {ruleSet.missing.join(", ")}.
      </Banner>
    );
  }
  return null;
}
