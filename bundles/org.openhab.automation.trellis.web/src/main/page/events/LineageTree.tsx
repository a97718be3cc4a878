import type { LineageNode } from "../api/types.ts";
import { useClock } from "../ui/clock.tsx";
import { count, percent, tidy } from "../ui/numbers.ts";

const OPEN_DEPTH = 3;
const OPEN_CHILDREN = 4;
const OPEN_SIBLINGS = 3;

/** The server has put many readings of one kind under one node, which starts closed. */
export function LineageTree({ root }: { root: LineageNode }) {
  return (
    <ul class="lineage">
      <Branch node={root} depth={0} index={0} />
    </ul>
  );
}

function Branch({ node, depth, index }: { node: LineageNode; depth: number; index: number }) {
  const clock = useClock();
  const { evidence, children } = node;
  const line = evidence ? (
    <span class="leaf">
      <b>{evidence.type}</b>
      <span>
        {evidence.source} {tidy(evidence.value)}
      </span>
      <small>
        {clock.second(evidence.time)} · {percent(evidence.confidence)}
      </small>
    </span>
  ) : (
    <span class={children.length > 0 ? "joint" : "muted"}>{node.label}</span>
  );
  if (children.length === 0) {
    return <li>{line}</li>;
  }
  const open = depth === 0 || (depth < OPEN_DEPTH && children.length <= OPEN_CHILDREN && index < OPEN_SIBLINGS);
  return (
    <li>
      <details open={open}>
        <summary>
          {line} {children.length > 1 && <small>{count(children.length)}</small>}
        </summary>
        <ul>
          {children.map((child, place) => (
            <Branch key={child} node={child} depth={depth + 1} index={place} />
          ))}
        </ul>
      </details>
    </li>
  );
}
