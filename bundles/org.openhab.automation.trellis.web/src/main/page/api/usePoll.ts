import { useCallback, useEffect, useRef, useState } from "preact/hooks";

const LONGEST_PAUSE = 10_000;

interface Polled<T> {
  data?: T;
  error?: Error;
  /** Loads again at once, and resolves when that answer is in. */
  refresh: () => Promise<void>;
}

/**
 * Loads a value, and again `pause` milliseconds after each answer while the page is visible. A new key starts afresh.
 * A failure keeps the last value.
 */
export function usePoll<T>(key: string, load: (last?: T) => Promise<T>, pause?: number): Polled<T> {
  const [state, setState] = useState<{ key: string; data?: T; error?: Error }>({ key });
  const loader = useRef(load);
  loader.current = load;
  const run = useRef(async () => {});

  useEffect(() => {
    let data: T | undefined;
    let turn = 0;
    let timer: number | undefined;
    const again = async () => {
      const mine = ++turn;
      const asked = performance.now();
      window.clearTimeout(timer);
      const result = await loader.current(data).then(
        (loaded) => ({ data: loaded }),
        (error: Error) => ({ data, error }),
      );
      if (mine === turn) {
        data = result.data;
        setState({ key, ...result });
        // A server that is slow to answer is asked less often.
        const patience = Math.min(LONGEST_PAUSE, 2 * (performance.now() - asked));
        timer = pause ? window.setTimeout(wake, Math.max(pause, patience)) : undefined;
      }
    };
    const wake = () => {
      if (pause && !document.hidden) {
        void again();
      }
    };
    run.current = again;
    document.addEventListener("visibilitychange", wake);
    void again();
    return () => {
      turn++;
      run.current = async () => {};
      window.clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [key, pause]);

  const refresh = useCallback(() => run.current(), []);
  return state.key === key ? { ...state, refresh } : { refresh };
}

/** Waits the moment that the runtime takes to hear of metadata that has been written. */
export const settle = () => new Promise((resolve) => setTimeout(resolve, 400));
