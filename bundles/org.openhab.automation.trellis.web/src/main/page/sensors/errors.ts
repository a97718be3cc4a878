import type { Errors } from "../api/sensorTypes.ts";
import { percent } from "../ui/numbers.ts";

const plusMinus = (amount: string) => `± ${amount}`;
const chance = (amount: string) => (amount.includes("%") ? amount : percent(Number(amount)));

/** The keys of `<sensor>` in a grower's words, each with the way its value is written. */
const WORDS: Record<string, [string, (value: string) => string]> = {
  sigma: ["Noise", plusMinus],
  bias: ["Lasting error", plusMinus],
  gain: ["Multiplied by", String],
  offset: ["Corrected by", String],
  positionsigma: ["Position error", plusMinus],
  confidence: ["Genuine readings", chance],
  reliability: ["Chance that it works", chance],
  maxage: ["Counts as lost after", String],
};

export const labelOf = (key: string) => WORDS[key]?.[0] ?? key;
export const textOf = (key: string, value: string) => WORDS[key]?.[1](value) ?? value;

export const inWords = (errors: Errors): [string, string][] =>
  Object.entries(errors).map(([key, value]) => [labelOf(key), textOf(key, value)]);
