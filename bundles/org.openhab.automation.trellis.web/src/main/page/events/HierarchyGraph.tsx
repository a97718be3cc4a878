import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Rule, Vertex } from "../api/types.ts";
import { plural } from "../ui/numbers.ts";
import { useSize } from "../ui/useSize.ts";
import { layOut } from "./graphLayout.ts";

/** A graph that is a little too wide shrinks to fit. One that would get smaller than this scrolls. */
const LEAST_ZOOM = 0.8;

interface Props {
  vertices: Vertex[];
  rules: Rule[];
  chosen: string;
  linkTo: (rule: string) => string;
}

export function HierarchyGraph({ vertices, rules, chosen, linkTo }: Props) {
  const { width, height, boxes, edges } = useMemo(() => layOut(vertices), [vertices]);
  const current = useRef<HTMLAnchorElement>(null);
  const [viewport, size] = useSize<HTMLDivElement>();
  const fit = size.width / (width + 1);
  const chosenKey = `event:${chosen}`;

  useEffect(() => {
    if (chosen) {
      current.current?.scrollIntoView({ block: "nearest", inline: "center" });
    }
  }, [chosen]);

  return (
    <div class="graph" ref={viewport}>
      <div style={{ width, height, zoom: fit >= LEAST_ZOOM && fit < 1 ? fit : 1 }}>
        <svg width={width} height={height} aria-hidden="true">
          {edges.map(({ from, to, path }) => (
            <path key={`${from} ${to}`} d={path} class={from === chosenKey || to === chosenKey ? "near" : ""} />
          ))}
        </svg>
        {boxes.map(({ vertex, frame }) => {
          const rule = vertex.kind === "rule" ? rules.find((each) => each.id === vertex.name) : undefined;
          const shared = { style: frame, title: `${vertex.name}: ${vertex.detail}` };
          return rule ? (
            <a
              key={vertex.key}
              {...shared}
              ref={rule.id === chosen ? current : undefined}
              class={rule.raised ? "vertex rule raised" : "vertex rule"}
              href={linkTo(rule.id)}
              aria-current={rule.id === chosen}
            >
              <strong>{vertex.name}</strong>
              <small>
                {vertex.detail} · {rule.raised ? "raised" : rule.events ? plural(rule.events, "event") : "quiet"}
              </small>
            </a>
          ) : (
            <div key={vertex.key} {...shared} class={`vertex ${vertex.kind}`}>
              <strong>{vertex.name}</strong>
              <small>{vertex.detail}</small>
            </div>
          );
        })}
      </div>
    </div>
  );
}
