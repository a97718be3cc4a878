import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/Icon.tsx";
import { decimal } from "../ui/numbers.ts";
import { type Camera, roundLength } from "./camera.ts";
import { GRID_PIXELS } from "./paint.ts";

export function Zoom({ onZoom, onFit }: { onZoom: (factor: number) => void; onFit: () => void }) {
  return (
    <div class="zoom floating">
      <IconButton icon="plus" label="Zoom in" onClick={() => onZoom(1.5)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => onZoom(1 / 1.5)} />
      <IconButton icon="fit" label="Show the whole farm" onClick={onFit} />
    </div>
  );
}

/** The size of a grid square, and what the colours mean. */
export function Legend({ camera }: { camera: Camera }) {
  const metres = roundLength(camera, GRID_PIXELS);
  return (
    <div class="map-legend floating">
      <span class="scale" style={{ width: metres * camera.scale }}>
        {metres >= 1000 ? `${decimal(metres / 1000)} km` : `${decimal(metres)} m`}
      </span>
      <span class="dot good roomy">Healthy</span>
      <span class="dot dropping roomy">Dropping readings</span>
      <span class="dot silent roomy">Silent</span>
      <span class="dot running roomy">Actuator on</span>
      <span class="shade roomy">Event, by confidence</span>
    </div>
  );
}

interface PromptProps {
  text: string;
  onCancel: () => void;
  children?: ComponentChildren;
}

/** Says what the next click on the map will do. Escape cancels, unless it is closing a dialog. */
export function Prompt({ text, onCancel, children }: PromptProps) {
  useEffect(() => {
    const cancelOnEscape = (event: KeyboardEvent) => {
      if (event.key === "Escape" && !document.querySelector("dialog[open]")) {
        onCancel();
      }
    };
    addEventListener("keydown", cancelOnEscape);
    return () => removeEventListener("keydown", cancelOnEscape);
  }, [onCancel]);
  return (
    <div class="prompt floating">
      <span role="status">{text}</span>
      <button type="button" class="button quiet" onClick={onCancel}>
        Cancel
      </button>
      {children}
    </div>
  );
}
