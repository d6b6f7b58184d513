/** QuickJS has no `Intl`. This writes numbers and dollars as `en-US` does, whatever locale is asked for. */
function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const isMoney = options.style === "currency";
  const least = options.minimumFractionDigits ?? Math.min(isMoney ? 2 : 0, options.maximumFractionDigits ?? 2);
  const most = options.maximumFractionDigits ?? Math.max(least, isMoney ? 2 : 3);
  const [whole = "", fraction = ""] = Math.abs(value).toFixed(most).split(".");
  const digits = fraction.replace(/0+$/, "").padEnd(least, "0");
  const grouped = options.useGrouping === false ? whole : whole.replace(/\B(?=(\d{3})+$)/g, ",");
  return `${value < 0 ? "-" : ""}${isMoney ? "$" : ""}${grouped}${digits && `.${digits}`}`;
}

function NumberFormat(_locale?: unknown, options?: Intl.NumberFormatOptions) {
  return { format: (value: number) => formatNumber(value, options) };
}

Object.assign(globalThis, { Intl: { NumberFormat } });
Object.assign(Number.prototype, {
  toLocaleString(this: number, _locale?: unknown, options?: Intl.NumberFormatOptions) {
    return formatNumber(this, options);
  },
});
