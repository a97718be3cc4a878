import { post } from "../api/client.ts";

export const MAX_MEGABYTES = 64;

/** The options of `trellis replay`, by the names that the API gives them. The server's messages use these labels. */
export const OPTIONS = [
  { name: "timezone", label: "Time zone", example: "Europe/Amsterdam" },
  { name: "dateFormat", label: "Date format", example: "day-first or month-first" },
  { name: "decimalMark", label: "Decimal mark", example: "," },
  { name: "encoding", label: "Encoding", example: "windows-1252" },
  { name: "timeColumn", label: "Time column", example: "timestamp, or Year,Day,HHMM" },
  { name: "sourceColumn", label: "Device column", example: "station" },
  { name: "columns", label: "Column names, if the file has none", example: "time,Air,Soil" },
  { name: "sheet", label: "Sheet", example: "Data" },
  { name: "period", label: "Period, if rows are only counted", example: "5 seconds" },
  { name: "start", label: "Time of the first counted row", example: "2026-05-01T06:00:00Z" },
];

export function filesOf(form: FormData, field: string): File[] {
  return form.getAll(field).filter((file): file is File => file instanceof File && !!file.name);
}

/** Sends some fields with the files and the options that the trial's form holds. */
export async function postWithFiles<T>(route: string, fields: object, form: FormData): Promise<T> {
  const describe = ({ name, size }: File) => ({ name, size });
  const [files, positions] = [filesOf(form, "files"), filesOf(form, "positions")];
  const uploads = [...positions, ...files];
  if (uploads.reduce((sum, file) => sum + file.size, 0) > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(`An upload may have at most ${MAX_MEGABYTES} MB. Zip the file, or take a shorter period.`);
  }
  const options = Object.fromEntries(OPTIONS.map(({ name }) => [name, form.get(name)]));
  return post(
    route,
    { ...fields, ...options, files: files.map(describe), positions: positions.map(describe)[0] },
    uploads,
  );
}
