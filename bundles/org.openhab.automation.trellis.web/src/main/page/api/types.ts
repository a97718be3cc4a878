/** An ISO 8601 instant. */
export type Instant = string;

export interface Overview {
  now: Instant;
  timezone: string;
  administrator: boolean;
  persistence: boolean;
  started: boolean;
  /** Why this copy of Trellis does nothing. */
  standingDown?: string;
  dropped: number;
  notices: Notice[];
  ruleSets: RuleSet[];
}

export interface RuleSet {
  id: string;
  name: string;
  file?: string;
  editable: boolean;
  enabled: boolean;
  revision: string;
  state: "waiting" | "running" | "last_good" | "failed" | "disabled";
  /** The first of the Items that it names and the host lacks. */
  missing: string[];
  activity?: Activity;
}

export interface Activity {
  /** Only if the rule set names its own. */
  timezone?: string;
  lastError?: string;
  dryRun: boolean;
  readings: number;
  dropped: number;
  events: number;
  commands: number;
  rules: Rule[];
  notices: Notice[];
}

export interface Rule {
  id: string;
  events: number;
  commands: number;
  lastEvent?: Instant;
  lastError?: string;
  raised: number;
  raisedGroups: string[];
  /** What keeps a state on conditions from being judged. */
  missing: string[];
}

export interface Notice {
  subject: string;
  message: string;
  time: Instant;
  count: number;
}

export interface RuleSetText {
  id: string;
  name: string;
  xml: string;
  revision: string;
}

export interface Problem {
  severity: "error" | "warning" | "note";
  line: number;
  column: number;
  length: number;
  message: string;
}

export interface Item {
  name: string;
  label: string;
  type: string;
}

export interface Vocabulary {
  elements: Record<
    string,
    { name: string; children: string[]; attributes: Record<string, string[]>; values: string[] }
  >;
  functions: string[];
  keywords: string[];
  units: string[];
}

export interface Template {
  name: string;
  summary: string;
  xml: string;
}

export interface FarmEvent {
  id: number;
  ruleSet: string;
  event: string;
  time: Instant;
  begin: Instant;
  end: Instant;
  confidence: number;
  upper?: number;
  matches?: number;
  phase?: "raised" | "cleared";
  group?: string;
  sources: string[];
  sourceCount: number;
  attributes: Record<string, string>;
}

export interface Evidence {
  type: string;
  source: string;
  time: Instant;
  value: string;
  confidence: number;
}

export interface LineageNode {
  label: string;
  evidence?: Evidence;
  children: LineageNode[];
}

export interface Influence {
  source: string;
  time?: Instant;
  influence: number;
  description: string;
}

export interface SufficientLineage {
  confidence: number;
  error: number;
  terms: string[];
}

export interface Explanation {
  summary: string;
  sufficient: SufficientLineage;
  influence: Influence[];
  tree: LineageNode;
  readings: Evidence[];
  notes?: string[];
}

export interface Explained {
  event: FarmEvent;
  explanation?: Explanation;
}

export interface WhyNot {
  group: string;
  reasons: string[];
}

export interface Vertex {
  key: string;
  name: string;
  kind: "source" | "atom" | "value" | "rule" | "action";
  detail: string;
  inputs: string[];
}

/** An Item that a text names, with the host's Items that could take its place. */
export interface Slot {
  name: string;
  role: "sensor" | "group" | "actuator";
  purpose: string;
  exists: boolean;
  /** Whether it is only one member of a group, which can do without it. */
  optional: boolean;
  fits: string[];
}
