import { useEffect, useMemo, useState } from "preact/hooks";
import { get, messageOf, post } from "../api/client.ts";
import { useOverview } from "../api/overview.ts";
import type { RuleSet, RuleSetText } from "../api/types.ts";
import { go } from "../ui/route.ts";
import { toast } from "../ui/Toast.tsx";
import { type Draft, draftOf, keepDraft, NEW } from "./drafts.ts";
import { mergeOf } from "./merging.ts";

/** The text of one rule set: what is stored, with the user's unsaved edits over it. */
export function useDraft(id: string, ruleSet?: RuleSet) {
  const overview = useOverview();
  const [stored, setStored] = useState<RuleSetText>();
  const [draft, setDraft] = useState(draftOf(id));
  const [merged, setMerged] = useState(false);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();

  const revision = ruleSet?.revision;
  useEffect(() => {
    let wanted = true;
    if (revision) {
      get<RuleSetText>("rule-set", { id }).then(
        (loaded) => wanted && setStored(loaded),
        (refusal) => wanted && setFailure(messageOf(refusal)),
      );
    }
    return () => {
      wanted = false;
    };
  }, [id, revision]);

  const keep = (next?: Draft) => {
    const changed = next?.xml === next?.base?.xml && next?.name === next?.base?.name ? undefined : next;
    keepDraft(id, changed);
    setDraft(changed);
    setFailure(undefined);
    setMerged((was) => was && changed !== undefined);
  };
  const edit = (change: Partial<Draft>) => {
    const before = draftOf(id) ?? (stored && { name: stored.name, xml: stored.xml, base: stored });
    keep(before && { ...before, ...change });
  };
  const takeMerged = (next: Draft) => {
    setMerged(true);
    keep(next);
  };

  const merge = useMemo(
    () => (!saving && draft && stored && draft.base?.revision !== stored.revision ? mergeOf(draft, stored) : undefined),
    [saving, draft, stored],
  );
  useEffect(() => {
    // A key pressed since the merge was worked out has made another draft, which gets a merge of its own.
    if (merge?.conflicts.length === 0 && draft === draftOf(id)) {
      takeMerged(merge.resolve(() => "mine"));
    }
  }, [merge]);

  const send = async (sent: Draft) => {
    const { name, xml, base, attempt } = sent;
    const saved = await (ruleSet
      ? post<RuleSetText>("rule-set/update", { id, name, xml, revision: base?.revision ?? "" })
      : post<RuleSetText>("rule-set/create", { name, xml, attempt }));
    const latest = draftOf(id);
    const typedSince = latest && latest !== sent ? { name: latest.name, xml: latest.xml, base: saved } : undefined;
    setStored(saved);
    await overview.refresh();
    keep(ruleSet ? typedSince : undefined);
    toast(`Saved “${saved.name}”`);
    if (!ruleSet) {
      keepDraft(saved.id, typedSince);
      go("rules", { id: saved.id });
    }
  };
  const save = async () => {
    if (draft && !saving && !merge) {
      const sent = ruleSet ? draft : { attempt: crypto.getRandomValues(new Uint32Array(4)).join("-"), ...draft };
      keep(sent);
      setSaving(true);
      await send(sent).catch((refusal) => {
        setFailure(`Not saved. ${messageOf(refusal)}`);
        return overview.refresh();
      });
      setSaving(false);
    }
  };

  return {
    text: draft ?? stored,
    stored,
    failure,
    saving,
    dirty: draft !== undefined,
    deleted: id !== NEW && !ruleSet,
    /** Set while the draft conflicts with what someone else has saved. */
    conflict: merge?.conflicts.length ? merge : undefined,
    /** Whether someone else's edits have been merged into the draft. */
    merged,
    edit,
    save,
    takeMerged,
    discard: () => keep(undefined),
  };
}

export type Editing = ReturnType<typeof useDraft>;
