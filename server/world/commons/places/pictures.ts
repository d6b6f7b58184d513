/** One small figure, drawn several times side by side. Pictures only decorate: the lines beside them say it all. */
export function pictureRow(figure: readonly string[], count: number): string[] {
  return figure.map((line) => `  ${`${line} `.repeat(count)}`.trimEnd()).filter((line) => line !== "");
}
