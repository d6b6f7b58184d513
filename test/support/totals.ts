/** A reporter that ends the run with one plain line, and fails a CI run that skipped anything. */
export default class Totals {
  onTestRunEnd(modules) {
    const states = modules.flatMap((module) => [...module.children.allTests()].map((test) => test.result().state));
    const count = (state) => states.filter((each) => each === state).length;
    const skipped = count("skipped");
    console.log(`${count("passed")} passed, ${count("failed")} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
    if (skipped > 0 && process.env.ZUCKERVILLE_TEST_ALL) process.exitCode = 1;
  }
}
