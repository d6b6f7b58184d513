/** The value that this share of `values` is at or below. */
export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1];
}

export function median(values) {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

/** The median of one figure over a case's runs, or NaN if there is no such case. */
export function medianOf(result, figure) {
  return result ? median(result.runs.map((run) => run[figure])) : NaN;
}
