import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Farm, Movable, Point } from "../api/mapTypes.ts";
import { useOverview } from "../api/overview.ts";
import { go, remember } from "../ui/route.ts";
import { useSize } from "../ui/useSize.ts";
import { type Camera, fitted, isInView, zoomed } from "./camera.ts";
import { ItemCard } from "./ItemCard.tsx";
import { MapCanvas } from "./MapCanvas.tsx";
import { type Move, MovePrompt } from "./MovePrompt.tsx";
import { Legend, Zoom } from "./overlays.tsx";
import { SensorList } from "./SensorList.tsx";
import { Sightings } from "./Sightings.tsx";
import { isPlaced, type Target } from "./scene.ts";
import type { Gestures } from "./useGestures.ts";
import { ZoneTool } from "./ZoneTool.tsx";

interface Props {
  farm: Farm;
  query: URLSearchParams;
  refresh: () => Promise<void>;
  chooseRuleSet: ComponentChildren;
  chooseWindow: ComponentChildren;
}

export function FarmMap({ farm, query, refresh, chooseRuleSet, chooseWindow }: Props) {
  const { administrator } = useOverview();
  const [stage, size] = useSize<HTMLDivElement>();
  const [steered, setSteered] = useState<Camera>();
  const [hovered, setHovered] = useState<Target>({});
  const [move, setMove] = useState<Move>();
  const [sketch, setSketch] = useState<Point[]>();

  const selected = query.get("item") ?? undefined;
  const item: Movable | undefined = [...farm.sensors, ...farm.actuators].find(({ id }) => id === selected);
  const whole = useMemo(() => fitted(farm, size), [farm, size]);
  const camera = steered ?? whole;
  const placed = useMemo(() => {
    const shown = <T extends Movable>(items: T[]) =>
      items.map((each) => (each.id === move?.item.id ? { ...each, ...move.place } : each)).filter(isPlaced);
    return { sensors: shown(farm.sensors), actuators: shown(farm.actuators) };
  }, [farm, move]);
  const scene = useMemo(
    () => ({ farm, ...placed, camera, size, selected, hovered: hovered.item, sketch }),
    [farm, placed, camera, size, selected, hovered.item, sketch],
  );

  const steer = (change: (camera: Camera) => Camera) => setSteered((latest) => change(latest ?? whole));
  const focus = move?.place ?? (item && isPlaced(item) ? { x: item.x, y: item.y } : undefined);
  const zoom = (factor: number) => steer((now) => zoomed({ ...now, ...focus }, factor));
  useEffect(() => {
    if (selected) {
      // On a phone the lists that choose an Item are far from the map.
      stage.current?.scrollIntoView({ block: "nearest" });
      setSteered((now) => (now && focus && !isInView(now, size, focus) ? { ...now, ...focus } : now));
    }
  }, [selected]);

  const beginMove = (which: Movable, place?: Point) => {
    // The view stays as it is, although the whole farm may fit differently afterwards.
    setSteered(place && !isInView(camera, size, place) ? { ...camera, ...place } : camera);
    setSketch(undefined);
    setMove({ item: which, place });
    stage.current?.scrollIntoView({ block: "nearest" });
    stage.current?.querySelector("canvas")?.focus();
  };
  const gestures: Gestures = {
    onCamera: steer,
    onZoom: zoom,
    onHover: (target) => setHovered((was) => (was.item === target.item && was.event === target.event ? was : target)),
    onPick: (place, target) => {
      if (sketch) {
        setSketch([...sketch, place]);
      } else if (move) {
        setMove({ ...move, place });
      } else if (target.event !== undefined) {
        go("events", { id: String(target.event) });
      } else {
        remember({ item: target.item });
      }
    },
  };

  const pointer = sketch || move ? "aiming" : (hovered.item ?? hovered.event) ? "over" : "";
  return (
    <div class="farm">
      <div class={`card stage ${pointer}`} ref={stage}>
        {size.width > 0 && <MapCanvas scene={scene} gestures={gestures} />}
        <div class="tools">
          {!sketch && !move && chooseRuleSet}
          {administrator && !move && <ZoneTool farm={farm} sketch={sketch} onSketch={setSketch} onSaved={refresh} />}
          {move && (
            <MovePrompt
              {...{ move, farm, refresh }}
              ruleSet={query.get("set") ?? ""}
              onEnd={() => setMove(undefined)}
            />
          )}
        </div>
        <Zoom onZoom={zoom} onFit={() => setSteered(undefined)} />
        <Legend camera={camera} />
      </div>
      <aside>
        {item ? (
          <ItemCard
            item={item}
            sensor={farm.sensors.find(({ id }) => id === selected)}
            onMove={(place) => beginMove(item, place)}
          />
        ) : (
          <Sightings farm={farm} chooseWindow={chooseWindow} />
        )}
        <SensorList farm={farm} query={query} />
      </aside>
    </div>
  );
}
