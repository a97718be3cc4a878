import { useEffect } from "preact/hooks";
import { get } from "../api/client.ts";
import { useOverview } from "../api/overview.ts";
import type { Rule, RuleSet, Vertex, WhyNot } from "../api/types.ts";
import { usePoll } from "../api/usePoll.ts";
import { Badge, Empty, Pending } from "../ui/messages.tsx";
import { plural } from "../ui/numbers.ts";
import { go, link, remember } from "../ui/route.ts";
import { ago } from "../ui/time.ts";
import { HierarchyGraph } from "./HierarchyGraph.tsx";
import { Reasons } from "./Reasons.tsx";

export function WhyNotView({ query }: { query: URLSearchParams }) {
  const { ruleSets } = useOverview();
  const isRunning = ({ enabled, activity }: RuleSet) => enabled && !!activity?.rules.length;
  const id = query.get("set") ?? ruleSets.find(isRunning)?.id ?? "";
  const ruleSet = ruleSets.find((each) => each.id === id);
  const graph = usePoll(`${id} ${ruleSet?.revision}`, () => get<Vertex[]>("hierarchy", { id }));
  const rules = (ruleSet && isRunning(ruleSet) && ruleSet.activity?.rules) || [];
  const name = query.get("rule") ?? (rules.find((each) => !each.events) ?? rules[0])?.id;
  const rule = rules.find((each) => each.id === name);
  // The address names what is shown, so that no other rule can take its place.
  useEffect(() => remember({ set: id, rule: name }), [id, name]);
  if (!id) {
    return <Empty icon="rules" title="No rule is running" />;
  }
  return (
    <div class="hierarchy">
      <section class="card detail" aria-label="Hierarchy">
        <header class="toolbar ruled">
          <select
            aria-label="Rule set"
            value={id}
            onChange={(event) => go("events", { tab: "why-not", set: event.currentTarget.value })}
          >
            {!ruleSet && <option value={id}>Choose a rule set</option>}
            {ruleSets.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
              </option>
            ))}
          </select>
          <small>Choose a rule to see how far it has got.</small>
        </header>
        {graph.data ? (
          <HierarchyGraph
            vertices={graph.data}
            rules={rules}
            chosen={name ?? ""}
            linkTo={(name) => link("events", { tab: "why-not", set: id, rule: name })}
          />
        ) : (
          <Pending error={graph.error} />
        )}
      </section>
      {rule ? (
        <Progress ruleSet={id} rule={rule} />
      ) : (
        <section class="card scroll sections progress">
          <h2>{whyAbsent(ruleSet, name)}</h2>
          {ruleSet && <a href={link("rules", { id })}>Open the rule set</a>}
        </section>
      )}
    </div>
  );
}

function whyAbsent(ruleSet?: RuleSet, rule?: string): string {
  if (!ruleSet) {
    return "This rule set does not exist.";
  }
  if (ruleSet.state !== "running" && ruleSet.state !== "last_good") {
    return `“${ruleSet.name}” is ${ruleSet.enabled ? "not running" : "off"}, so none of its rules can fire.`;
  }
  return `“${ruleSet.name}” has no rule${rule ? ` ${rule}` : ""}.`;
}

function Progress({ ruleSet, rule }: { ruleSet: string; rule: Rule }) {
  const { now } = useOverview();
  const load = () => get<WhyNot[]>("why-not", { id: ruleSet, event: rule.id });
  const { data, error } = usePoll(`${ruleSet} ${rule.id}`, load, 2000);
  return (
    <section class="card scroll sections progress">
      <div>
        <h2>{rule.events ? `Where ${rule.id} stands` : `Why ${rule.id} has not fired`}</h2>
        <div class="actions">
          {rule.lastEvent && (
            <span class="muted">
              {plural(rule.events, "event")}, the last {ago(rule.lastEvent, now)}
            </span>
          )}
          {rule.raisedGroups.toSorted().map((group) => (
            <Badge key={group} tone="warn">
              {group ? `Raised for ${group}` : "Raised"}
            </Badge>
          ))}
        </div>
      </div>
      {data ? <Reasons groups={data} /> : <Pending error={error} />}
    </section>
  );
}
