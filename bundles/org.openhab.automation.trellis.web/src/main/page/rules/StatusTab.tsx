import { useOverview } from "../api/overview.ts";
import type { RuleSet } from "../api/types.ts";
import { Facts } from "../ui/Facts.tsx";
import { Badge, Banner, Empty } from "../ui/messages.tsx";
import { count } from "../ui/numbers.ts";
import { link } from "../ui/route.ts";
import { ago } from "../ui/time.ts";

export function StatusTab({ ruleSet }: { ruleSet: RuleSet }) {
  const { now } = useOverview();
  const { activity } = ruleSet;
  if (!activity) {
    return <Empty icon="pause" title="This rule set has not run yet" />;
  }
  return (
    <div class="scroll sections">
      <Facts
        large
        facts={[
          ["Readings", count(activity.readings)],
          ["Dropped", count(activity.dropped)],
          ["Events", count(activity.events)],
          [activity.dryRun ? "Commands held back" : "Commands", count(activity.commands)],
        ]}
      />
      {activity.lastError && <Banner tone="bad">{activity.lastError}</Banner>}
      <table>
        <thead>
          <tr>
            <th>Rule</th>
            <th class="number">Events</th>
            <th class="number roomy">Commands</th>
            <th>Last event</th>
          </tr>
        </thead>
        <tbody>
          {activity.rules.map((rule) => {
            const whyNot = link("events", { tab: "why-not", set: ruleSet.id, rule: rule.id });
            return (
              <tr key={rule.id}>
                <td>
                  <a href={whyNot}>{rule.id}</a> {rule.raised > 0 && <Badge tone="warn">Raised</Badge>}
                  {rule.lastError && <small class="error">{rule.lastError}</small>}
                  {rule.missing.length > 0 && <small class="error">{rule.missing.join("; ")}</small>}
                </td>
                <td class="number">{count(rule.events)}</td>
                <td class="number roomy">{count(rule.commands)}</td>
                <td>{rule.lastEvent ? ago(rule.lastEvent, now) : <a href={whyNot}>Why not?</a>}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {activity.notices.length > 0 && (
        <section>
          <h3>Notices</h3>
          <ul class="notes">
            {activity.notices.map((notice) => (
              <li key={notice.subject + notice.message}>
                {notice.message}
                <small>
                  {notice.subject} · {ago(notice.time, now)}
                  {notice.count > 1 && ` · ${count(notice.count)} times`}
                </small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
