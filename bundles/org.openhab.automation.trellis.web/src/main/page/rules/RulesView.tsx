import { useEffect, useState } from "preact/hooks";
import { useOverview } from "../api/overview.ts";
import type { RuleSet } from "../api/types.ts";
import { Icon } from "../ui/Icon.tsx";
import { Badge, Empty } from "../ui/messages.tsx";
import { plural } from "../ui/numbers.ts";
import { go, link, remember } from "../ui/route.ts";
import { isNarrow } from "../ui/screen.ts";
import { draftIds, draftOf, keepDraft, NEW, useDraftChanges } from "./drafts.ts";
import { StateBadge } from "./StateBadge.tsx";
import { Templates } from "./Templates.tsx";
import { Workspace } from "./Workspace.tsx";

export function RulesView({ query }: { query: URLSearchParams }) {
  const { ruleSets, administrator } = useOverview();
  const [choosing, setChoosing] = useState(false);
  const [created, setCreated] = useState(0);
  useDraftChanges();
  const id = query.get("id") ?? undefined;
  const first = ruleSets[0]?.id;
  useEffect(() => {
    // The address names what the editor shows, so that no other rule set can take its place.
    if (id === undefined && first !== undefined && !isNarrow()) {
      remember({ id: first });
    }
  }, [id, first]);
  const ruleSet = ruleSets.find((each) => each.id === id);
  const unstored = draftIds().filter((each) => !ruleSets.some((stored) => stored.id === each));

  const create = administrator && (
    <button type="button" class="button primary" onClick={() => setChoosing(true)}>
      <Icon name="plus" />
      New rule set
    </button>
  );

  return (
    <div class={query.has("id") ? "split opened" : "split"}>
      <section class="card list" aria-label="Rule sets">
        <header>
          <h2>Rule sets</h2>
          {create}
        </header>
        <ul class="rows">
          {unstored.map((each) => (
            <li key={each}>
              <a class="row" href={link("rules", { id: each })} aria-current={id === each}>
                <strong>{draftOf(each)?.name}</strong>
                <Badge tone={each === NEW ? "plain" : "warn"}>Draft</Badge>
                {each !== NEW && <small>Deleted by someone else. Your edits are kept.</small>}
              </a>
            </li>
          ))}
          {ruleSets.map((each) => (
            <Row key={each.id} ruleSet={each} current={each.id === id} />
          ))}
        </ul>
        {ruleSets.length === 0 && unstored.length === 0 && <p class="aside">None yet.</p>}
      </section>
      <section class="card detail">
        {id !== undefined && (ruleSet || draftOf(id)) ? (
          <Workspace key={`${created}:${id}`} id={id} ruleSet={ruleSet} tab={query.get("tab") ?? "edit"} />
        ) : (
          <Empty
            icon="rules"
            title={id ? "This rule set does not exist" : first ? "Choose a rule set" : "Write your first rule set"}
          >
            <p>Start from a recipe, and try it on past readings before it switches anything.</p>
            {create}
          </Empty>
        )}
      </section>
      {choosing && (
        <Templates
          replaces={draftOf(NEW)?.name}
          onClose={() => setChoosing(false)}
          onPick={({ name, xml }, tab) => {
            keepDraft(NEW, { name, xml });
            setChoosing(false);
            setCreated(created + 1);
            go("rules", { id: NEW, tab });
          }}
        />
      )}
    </div>
  );
}

function Row({ ruleSet, current }: { ruleSet: RuleSet; current: boolean }) {
  const { activity } = ruleSet;
  return (
    <li>
      <a class="row" href={link("rules", { id: ruleSet.id })} aria-current={current}>
        <strong>{ruleSet.name}</strong>
        <StateBadge ruleSet={ruleSet} />
        <small>
          {[
            draftOf(ruleSet.id) && "Unsaved edits",
            ruleSet.file && "File",
            plural(activity?.events ?? 0, "event"),
            plural(activity?.commands ?? 0, "command"),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
        {activity?.lastError && <small class="error">{activity.lastError}</small>}
      </a>
    </li>
  );
}
