import { execa } from "execa";

const WHERE = "import sys; assert sys.version_info >= (3, 6); print(sys.executable)";

let found: Promise<string> | undefined;

async function search(): Promise<string> {
  for (const name of ["python3", "python", "py"]) {
    const { failed, stdout } = await execa(name, ["-I", "-c", WHERE], {
      reject: false,
      stdin: "ignore",
      timeout: 20_000,
    });
    if (!failed && stdout) return stdout;
  }
  throw new Error("This needs Python 3.6 or later, and none is on PATH. Install it from python.org, and try again.");
}

/** The interpreter itself. What is on PATH may be a launcher that is slow, or that needs the user's environment. */
export function findPython(): Promise<string> {
  return (found ??= search());
}
