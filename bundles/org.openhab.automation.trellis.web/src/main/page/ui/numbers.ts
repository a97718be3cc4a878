const whole = new Intl.NumberFormat();
const short = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 4 });

export const count = (amount: number) => whole.format(amount);
export const decimal = (amount: number) => short.format(amount);

export function plural(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** As the engine's sentences write it: "81 %", "59.3 %", "99.99 %". A doubt is never rounded away, nor a chance. */
export function percent(chance: number): string {
  if (chance <= 0 || chance >= 1 - 1e-12) {
    return chance <= 0 ? "0 %" : "100 %";
  }
  // Halves go up as they are written in decimals, which `toFixed` does not promise.
  const rounded = [1, 2]
    .map((decimals) => Math.round(Number(`${100 * chance}e${decimals}`)) / 10 ** decimals)
    .find((each) => each > 0 && each < 100);
  return `${rounded ?? (chance > 0.5 ? ">99.99" : "<0.01")} %`;
}

/** A value's text with long runs of decimals cut to two. */
export function tidy(value: string): string {
  return value.replace(/^-?[1-9]\d*\.\d{3,}(?= |$)/, (amount) => String(Number(Number(amount).toFixed(2))));
}

/** A sentence in which no line breaks between a number and its percent sign or its degrees. */
export const unbroken = (sentence: string) => sentence.replace(/(\d) (?=[%°])/g, "$1\u00a0");
