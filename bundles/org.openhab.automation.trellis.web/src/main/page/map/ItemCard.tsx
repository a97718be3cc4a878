import type { Movable, Point, Sensor } from "../api/mapTypes.ts";
import { useOverview } from "../api/overview.ts";
import { SensorFacts } from "../sensors/SensorFacts.tsx";
import { Facts } from "../ui/Facts.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { link, remember } from "../ui/route.ts";
import { isPlaced } from "./scene.ts";

interface Props {
  item: Movable;
  /** The Item as a sensor, if a rule reads it. */
  sensor?: Sensor;
  /** With no place, the user is to point at one. */
  onMove: (place?: Point) => void;
}

/** The Item that is chosen on the map. */
export function ItemCard({ item, sensor, onMove }: Props) {
  const { administrator } = useOverview();
  const movable = administrator && !item.fixed;
  return (
    <section class="card list sensor" aria-label={item.id}>
      <header>
        <h2>{item.id}</h2>
        <IconButton icon="close" label="Close" onClick={() => remember({ item: undefined })} />
      </header>
      <div class="stack">
        <div class="actions">
          {movable && (
            <button type="button" class="button" onClick={() => onMove()}>
              <Icon name="pin" />
              {isPlaced(item) ? "Move on the map" : "Place on the map"}
            </button>
          )}
          {sensor ? (
            <a href={link("sensors", { id: item.id })}>Curve and errors</a>
          ) : (
            <a href={link("events", { tab: "commands", item: item.id })}>Its commands</a>
          )}
        </div>
        {sensor && <SensorFacts sensor={sensor} />}
        {movable && <PositionForm key={[item.id, item.x, item.y].join()} item={item} onMove={onMove} />}
        {!movable && isPlaced(item) && <Facts facts={[["Position", `${item.x}, ${item.y} m`]]} />}
        {administrator && item.fixed && <small>It cannot be moved here. {item.fixed}</small>}
      </div>
    </section>
  );
}

function PositionForm({ item, onMove }: Pick<Props, "item" | "onMove">) {
  return (
    <form
      class="position"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        onMove({ x: Number(form.get("x")), y: Number(form.get("y")) });
      }}
    >
      <label class="field">
        East (m)
        <input type="number" name="x" step="any" required defaultValue={item.x?.toString()} />
      </label>
      <label class="field">
        North (m)
        <input type="number" name="y" step="any" required defaultValue={item.y?.toString()} />
      </label>
      <button type="submit" class="button">
        Move
      </button>
    </form>
  );
}
