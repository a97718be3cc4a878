import { Dialog } from "../ui/Dialog.tsx";
import type { Draft } from "./drafts.ts";
import type { Merge, Side } from "./merging.ts";

const SIDES: Record<Side, string> = { mine: "Keep mine", theirs: "Take theirs" };

interface Props {
  merge: Merge;
  onMerged: (draft: Draft) => void;
  onClose: () => void;
}

/** Asks about each conflict. The draft stays as it is until all are answered, so no half of a merge can be saved. */
export function MergeDialog({ merge, onMerged, onClose }: Props) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget as HTMLFormElement);
    onMerged(merge.resolve((conflict) => answers.get(String(merge.conflicts.indexOf(conflict))) as Side));
    onClose();
  };
  return (
    <Dialog title="Choose where you both made a change" wide onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="muted">All other changes, yours and theirs, are kept.</p>
        {merge.conflicts.map((conflict, index) => (
          <fieldset key={[index, conflict.mine, conflict.theirs].join()} class="conflict">
            <legend>{conflict.path.filter((name) => !SECTIONS.test(name)).join(" › ") || "The rule set"}</legend>
            {(["mine", "theirs"] as const).map((side) => (
              <label key={side}>
                <input type="radio" name={String(index)} value={side} required />
                {SIDES[side]}
                <code>{conflict[side].trim() || "(deleted)"}</code>
              </label>
            ))}
          </fieldset>
        ))}
        <div class="actions end">
          <button type="submit" class="button primary">
            Merge
          </button>
        </div>
      </form>
    </Dialog>
  );
}

const SECTIONS = /^(cepl|atomset|ceset)$/;
