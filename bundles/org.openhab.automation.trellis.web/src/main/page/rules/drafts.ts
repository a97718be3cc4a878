import { useEffect, useState } from "preact/hooks";
import type { RuleSetText } from "../api/types.ts";

// Unsaved edits outlive a change of view and a reload, until the tab is closed.

export interface Draft {
  name: string;
  xml: string;
  /** The stored text that it was made from. A rule set that was never saved has none. */
  base?: RuleSetText;
  /** Sent with each attempt to create it, so that a second attempt makes no second copy. */
  attempt?: string;
}

/** The id of the rule set that is being created. */
export const NEW = "";

const open = new Map<string, Draft>();
const changes = new EventTarget();
const PREFIX = "trellis:draft:";
const key = (id: string) => PREFIX + id;

export function draftOf(id: string): Draft | undefined {
  const kept = open.has(id) ? undefined : sessionStorage.getItem(key(id));
  if (kept) {
    open.set(id, JSON.parse(kept));
  }
  return open.get(id);
}

/** The ids of all that have a draft, also those from before a reload. */
export function draftIds(): string[] {
  const kept = Object.keys(sessionStorage).filter((each) => each.startsWith(PREFIX));
  return [...new Set([...open.keys(), ...kept.map((each) => each.slice(PREFIX.length))])].sort();
}

export function keepDraft(id: string, draft?: Draft) {
  sessionStorage.removeItem(key(id));
  changes.dispatchEvent(new Event("change"));
  if (!draft) {
    open.delete(id);
    return;
  }
  open.set(id, draft);
  try {
    sessionStorage.setItem(key(id), JSON.stringify(draft));
  } catch (full) {
    console.warn("This draft is too large to survive a reload.", full);
  }
}

/** Draws the component again whenever a draft changes. */
export function useDraftChanges() {
  const [, setLatest] = useState<Event>();
  useEffect(() => {
    changes.addEventListener("change", setLatest);
    return () => changes.removeEventListener("change", setLatest);
  }, []);
}

addEventListener("beforeunload", (event) => {
  if (open.size > 0) {
    event.preventDefault();
  }
});
