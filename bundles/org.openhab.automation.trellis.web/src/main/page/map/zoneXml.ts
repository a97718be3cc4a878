import type { Point } from "../api/mapTypes.ts";
import { escaped, spliced, XmlNode } from "../xml/tree.ts";

/** A zone to add: drawn in metres, or imported in degrees. */
export interface NewZone {
  name: string;
  crs: "local" | "wgs84";
  outline: string;
}

export const outlineOf = (corners: Point[]) => `(${corners.map(({ x, y }) => `(${x};${y})`).join(";")})`;

/** `assumed` is the `crs` that the zone has where it is put, if that is known. */
export function zoneElement({ name, crs, outline }: NewZone, assumed?: string): string {
  return `<zone id="${escaped(name)}"${crs === assumed ? "" : ` crs="${crs}"`}>${outline}</zone>`;
}

/** Adds zones before or after a rule set's others, and leaves the rest of its text as it was. */
export function withZones(xml: string, zones: NewZone[], place: "first" | "last"): string {
  const root = XmlNode.parse(xml).elements("cepl")[0];
  const section = root
    ?.elements("zones")
    .filter((each) => each.child("CloseTag"))
    .at(place === "first" ? 0 : -1);
  const lines = zones.map((zone) => `\n    ${zoneElement(zone, section?.attribute("crs") ?? "local")}`).join("");
  const after = (place === "last" && section?.elements().at(-1)) || (section ?? root)?.child("OpenTag");
  if (!after) {
    throw new Error("This rule set has no <cepl> element to add a zone to.");
  }
  return spliced(xml, [{ from: after.to, to: after.to, text: section ? lines : `\n  <zones>${lines}\n  </zones>` }]);
}
