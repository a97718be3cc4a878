import { useState } from "preact/hooks";
import { Consequences } from "../actuators/Consequences.tsx";
import { post } from "../api/client.ts";
import { useOverview } from "../api/overview.ts";
import type { RuleSet } from "../api/types.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { go, link } from "../ui/route.ts";
import { toast, toastFailure } from "../ui/Toast.tsx";
import { StateBadge } from "./StateBadge.tsx";
import type { Editing } from "./useDraft.ts";

interface Props {
  name: string;
  ruleSet?: RuleSet;
  writable: boolean;
  editing: Editing;
}

export function Toolbar({ name, ruleSet, writable, editing }: Props) {
  const { refresh } = useOverview();
  const [deleting, setDeleting] = useState<RuleSet>();
  const [stopping, setStopping] = useState(false);
  const [discarding, setDiscarding] = useState(false);

  const enable = (enabled: boolean) =>
    post("rule-set/enable", { id: ruleSet?.id, enabled }).catch(toastFailure).then(refresh);

  const remove = async ({ id, revision }: RuleSet) => {
    await post("rule-set/delete", { id, revision });
    editing.discard();
    await refresh();
    go("rules");
    toast(`Deleted “${name}”`);
  };

  const discard = () => {
    editing.discard();
    if (!ruleSet) {
      go("rules");
    }
  };

  return (
    <header class="toolbar">
      <a class="button quiet square back" href={link("rules")} aria-label="All rule sets">
        <Icon name="back" />
      </a>
      {writable ? (
        <input
          class="title"
          aria-label="Name"
          maxLength={200}
          value={name}
          onInput={(event) => editing.edit({ name: event.currentTarget.value })}
        />
      ) : (
        <h2 class="title">{name}</h2>
      )}
      <div class="actions">
        {ruleSet && <StateBadge ruleSet={ruleSet} />}
        {writable && ruleSet && (
          <>
            <button
              type="button"
              class="switch"
              role="switch"
              aria-checked={ruleSet.enabled}
              aria-label="Enabled"
              title={ruleSet.enabled ? "Switch off" : "Switch on"}
              onClick={() => (ruleSet.enabled ? setStopping(true) : enable(true))}
            />
            <IconButton icon="trash" label="Delete" onClick={() => setDeleting(ruleSet)} />
          </>
        )}
        {editing.dirty && (
          <button type="button" class="button" onClick={() => setDiscarding(true)}>
            Discard
          </button>
        )}
        {writable && (
          <button
            type="button"
            class="button primary"
            disabled={!editing.dirty || editing.saving || editing.conflict !== undefined}
            onClick={editing.save}
          >
            Save
          </button>
        )}
      </div>
      {deleting && (
        <Confirm
          title={`Delete “${deleting.name}”?`}
          verb="Delete"
          onConfirm={() => remove(deleting).catch(toastFailure)}
          onClose={() => setDeleting(undefined)}
        >
          <p>Its rules stop. This cannot be undone.</p>
          <Consequences ruleSet={deleting.id} />
        </Confirm>
      )}
      {stopping && ruleSet && (
        <Confirm
          title={`Switch “${ruleSet.name}” off?`}
          verb="Switch off"
          onConfirm={() => enable(false)}
          onClose={() => setStopping(false)}
        >
          <p>Its rules stop, and forget what they have seen.</p>
          <Consequences ruleSet={ruleSet.id} />
        </Confirm>
      )}
      {discarding && (
        <Confirm
          title={ruleSet ? "Discard your edits?" : `Discard “${name}”?`}
          verb="Discard"
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        >
          <p>{ruleSet ? "The text goes back to what is saved." : "It is not saved, so nothing of it will be left."}</p>
        </Confirm>
      )}
    </header>
  );
}
