import type { Problem } from "../api/types.ts";
import { Icon } from "../ui/Icon.tsx";
import { plural } from "../ui/numbers.ts";

interface Props {
  problems?: Problem[] | Error;
  readOnly: boolean;
  onPick: (problem: Problem) => void;
}

export function ProblemList({ problems, readOnly, onPick }: Props) {
  const found = Array.isArray(problems) ? problems : [];
  return (
    <section class="problems" aria-label="Problems">
      <header>
        <Verdict problems={problems} />
        <span class="hint" hidden={readOnly}>
          <kbd>Ctrl</kbd> <kbd>Space</kbd> completes · <kbd>Ctrl</kbd> <kbd>S</kbd> saves
        </span>
        <a href="manual-language.html" target="_blank" rel="noopener">
          Language manual
        </a>
      </header>
      <ul>
        {found.map((problem) => (
          <li key={`${problem.line}:${problem.column}:${problem.message}`}>
            <button type="button" class={problem.severity} onClick={() => onPick(problem)}>
              <Icon name={problem.severity === "note" ? "info" : "warning"} />
              <span class="place">Line {problem.line}</span>
              <span>{problem.message}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Verdict({ problems }: Pick<Props, "problems">) {
  if (!Array.isArray(problems)) {
    return <span class="muted">{problems ? `Not checked: ${problems.message}` : "Checking…"}</span>;
  }
  const errors = problems.filter((each) => each.severity === "error").length;
  const warnings = problems.filter((each) => each.severity === "warning").length;
  return (
    <span class={errors ? "verdict error" : "verdict"} role="status">
      <Icon name={errors ? "close" : "check"} />
      {errors ? plural(errors, "mistake") : "No mistakes"}
      {warnings > 0 && `, ${plural(warnings, "warning")}`}
    </span>
  );
}
