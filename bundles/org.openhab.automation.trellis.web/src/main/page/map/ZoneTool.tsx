import { useState } from "preact/hooks";
import { post } from "../api/client.ts";
import type { Farm, Point } from "../api/mapTypes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Banner } from "../ui/messages.tsx";
import { plural } from "../ui/numbers.ts";
import { toastFailure } from "../ui/Toast.tsx";
import { Prompt } from "./overlays.tsx";
import { covers, isPlaced } from "./scene.ts";
import { ZoneForm } from "./ZoneForm.tsx";
import { type NewZone, outlineOf } from "./zoneXml.ts";

interface Props {
  farm: Farm;
  sketch?: Point[];
  onSketch: (corners?: Point[]) => void;
  onSaved: () => void;
}

/** Adds zones to a rule set: one that is drawn corner by corner, or those of a GeoJSON or KML file. */
export function ZoneTool({ farm, sketch, onSketch, onSaved }: Props) {
  const [zones, setZones] = useState<NewZone[]>();
  const draw = () => {
    onSketch([]);
    document.querySelector("canvas")?.focus();
  };
  const read = async (file: File) => {
    const found = await post<{ name: string; wkt: string }[]>("boundaries", { text: await file.text() });
    setZones(found.map(({ name, wkt }) => ({ name, crs: "wgs84", outline: wkt })));
  };
  const saved = () => {
    setZones(undefined);
    onSketch(undefined);
    onSaved();
  };
  return (
    <>
      {sketch ? (
        <Prompt text="Click each corner." onCancel={() => onSketch(undefined)}>
          <IconButton icon="back" label="Take back the last corner" onClick={() => onSketch(sketch.slice(0, -1))} />
          <button
            type="button"
            class="button primary"
            disabled={sketch.length < 3}
            onClick={() => setZones([{ name: "", crs: "local", outline: outlineOf(sketch) }])}
          >
            Finish
          </button>
        </Prompt>
      ) : (
        <div class="zone-tools">
          <button type="button" class="button" aria-label="Draw a zone" onClick={draw}>
            <Icon name="zone" />
            <span class="roomy">Draw a zone</span>
          </button>
          <label class="button picker" title="From a GeoJSON or KML file">
            <Icon name="upload" />
            <span class="roomy">Import zones</span>
            <input
              type="file"
              aria-label="Import zones"
              onChange={({ currentTarget: input }) => {
                const [file] = input.files ?? [];
                void (file && read(file).catch(toastFailure));
                input.value = "";
              }}
            />
          </label>
        </div>
      )}
      {zones && (
        <Dialog title={zones.length > 1 ? "Name the zones" : "Name the zone"} onClose={() => setZones(undefined)}>
          <ZoneForm farm={farm} zones={zones} overlapping={farm.zones.length > 0} onSaved={saved}>
            {sketch && <Covered farm={farm} corners={sketch} />}
          </ZoneForm>
        </Dialog>
      )}
    </>
  );
}

/** Which sensors a drawn zone covers, and which zones have them now. */
function Covered({ farm, corners }: { farm: Farm; corners: Point[] }) {
  const outline = new Path2D(`M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z`);
  const inside = farm.sensors.filter((sensor) => isPlaced(sensor) && covers(outline, sensor));
  const zoned = inside.flatMap(({ zone }) => zone ?? []);
  if (inside.length === 0) {
    return <Banner tone="warn">It covers no sensor.</Banner>;
  }
  return (
    <Banner tone={zoned.length > 0 ? "warn" : "plain"}>
      It covers {plural(inside.length, "sensor")}.
      {zoned.length > 0 &&
        ` A sensor is in one zone only, and ${[...new Set(zoned)].join(" or ")} has ${zoned.length} of them now.`}
    </Banner>
  );
}
