import type { RuleSet } from "../api/types.ts";
import { Badge, type Tone } from "../ui/messages.tsx";

const STATES: Record<RuleSet["state"], [Tone, string]> = {
  running: ["good", "Running"],
  waiting: ["plain", "Waiting"],
  last_good: ["warn", "Last good version"],
  failed: ["bad", "Not running"],
  disabled: ["plain", "Off"],
};

export function StateBadge({ ruleSet }: { ruleSet: RuleSet }) {
  if (ruleSet.state === "running" && ruleSet.missing.length > 0) {
    return <Badge tone="bad">Items missing</Badge>;
  }
  const dry = ruleSet.state === "running" && ruleSet.activity?.dryRun;
  const [tone, label] = dry ? (["warn", "Dry run"] as const) : STATES[ruleSet.state];
  return <Badge tone={tone}>{label}</Badge>;
}
