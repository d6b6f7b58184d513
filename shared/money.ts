/** `$10.00`, `-$9.31`: always with cents, never with thousands separators. */
export function dollars(cents: number): string {
  const size = Math.abs(cents);
  return `${cents < 0 ? "-" : ""}$${Math.trunc(size / 100)}.${String(size % 100).padStart(2, "0")}`;
}

/** `$5`, `$2.50`: cents only where there are some. */
export function shortDollars(cents: number): string {
  return cents >= 0 && cents % 100 === 0 ? `$${cents / 100}` : dollars(cents);
}

/** A percentage of a whole number, rounded half up. */
export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent + 50) / 100);
}
