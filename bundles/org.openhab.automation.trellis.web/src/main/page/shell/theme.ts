import { useEffect, useState } from "preact/hooks";

const KEY = "trellis:theme";
const system = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  return (localStorage.getItem(KEY) ?? (system.matches ? "dark" : "light")) === "dark";
}

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}

/** Switching to what the system has goes back to following the system. */
export function switchTheme() {
  const dark = !isDark();
  if (dark === system.matches) {
    localStorage.removeItem(KEY);
  } else {
    localStorage.setItem(KEY, dark ? "dark" : "light");
  }
  applyTheme();
}

/** The theme in force. The component is drawn again when it changes. */
export function useTheme(): string | undefined {
  const { dataset } = document.documentElement;
  const [theme, setTheme] = useState(dataset.theme);
  useEffect(() => {
    const observer = new MutationObserver(() => setTheme(dataset.theme));
    observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    setTheme(dataset.theme);
    return () => observer.disconnect();
  }, [dataset]);
  return theme;
}

system.addEventListener("change", applyTheme);
// Another tab may switch it.
addEventListener("storage", applyTheme);
