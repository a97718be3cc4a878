import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/client.ts";
import type { Farm, Movable, Point } from "../api/mapTypes.ts";
import { settle } from "../api/usePoll.ts";
import { toast, toastFailure } from "../ui/Toast.tsx";
import { Prompt } from "./overlays.tsx";
import { isPlaced, zonesAt } from "./scene.ts";

/** An Item that is being moved, and the place that is proposed for it. */
export interface Move {
  item: Movable;
  place?: Point;
}

interface Props {
  move: Move;
  farm: Farm;
  ruleSet: string;
  refresh: () => Promise<void>;
  onEnd: () => void;
}

/** Asks for a place, says what moving there would mean, and saves it only when told to. */
export function MovePrompt({ move: { item, place }, farm, ruleSet, refresh, onEnd }: Props) {
  const [saving, setSaving] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), [place]);

  const put = async ({ x, y }: Point, undo?: () => void) => {
    await post("sensor/place", { id: ruleSet, item: item.id, x, y });
    toast(`${item.id} is now at ${x}, ${y} m`, undo);
    await settle();
    await refresh();
  };
  const save = async (to: Point) => {
    setSaving(true);
    await put(to, isPlaced(item) ? () => put(item).catch(toastFailure) : undefined).catch(toastFailure);
    onEnd();
  };
  return (
    <Prompt text={place ? question(farm, item, place) : `Click where ${item.id} is.`} onCancel={onEnd}>
      {place && (
        <button type="button" class="button primary" ref={button} disabled={saving} onClick={() => save(place)}>
          Save position
        </button>
      )}
    </Prompt>
  );
}

function question(farm: Farm, item: Movable, place: Point): string {
  const before = isPlaced(item) ? zonesAt(farm, item) : [];
  const [after] = zonesAt(farm, place);
  const isPinned = item.zone !== undefined && !before.includes(item.zone);
  if (isPinned || farm.zones.length === 0 || (after !== undefined && after === before[0])) {
    return `Move ${item.id} here?`;
  }
  return after === undefined
    ? `${item.id} would be outside every zone, and no rule for a zone would hear it.`
    : `Move ${item.id} ${before[0] ? `from ${before[0]} ` : ""}to ${after}?`;
}
