/** What the name of a student's file tells about it. */

export const SOURCE = /\.(py|[mc]?js|ts|java|jar|rb|sh|c|cc|cpp|cs|go|rs|kt|lua|pl|php|r|swift)$/i;
/** What editors, archivers and Python leave beside a student's work. */
export const CLUTTER = /^(\.|(__MACOSX|__pycache__|site-packages|venv|Thumbs\.db|desktop\.ini)$)/;

/** `game2` comes before `game10`. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

export const isInPackage = (path: string) => /(^|\/)node_modules\//.test(path);
export const isSource = (path: string) => SOURCE.test(path) && !isInPackage(path);
