/** The editor beside the town. All that it shows is made here, and goes when it is removed. */
import type { FileJob, ListedJob, ProgramFault, Reply, TownEvent } from "../../../../shared/protocol.ts";
import { hasDay } from "../../../../shared/workshop/names.ts";
import { button, element, find, hasMouse, redraw, setPressed, withAttributes } from "../dom.ts";
import { Code } from "./code.ts";
import type { Draft } from "./draft.ts";
import { gistOf } from "./gist.ts";
import { touchKeys } from "./keys.ts";
import { briefView, jobsView, linesView, type FileKind } from "./notes.ts";
import { faultView, resultView } from "./result.ts";
import { schemaOf } from "./town-files.ts";

interface BenchListener {
  open(name: string): void;
  /** Types a line in the town. If it cannot, it says why. */
  command(line: string): string | undefined;
  lookAgain(): void;
  close(): void;
}

const page = (name: string) =>
  withAttributes(element("div", "page"), { id: name.toLowerCase(), tabindex: "0", role: "group", "aria-label": name });

const key = (name: string) => element("kbd", "", name);

export class Bench {
  readonly #listener: BenchListener;
  readonly #code = new Code({ run: () => this.#try.hidden || this.#try.click(), leave: () => this.#leaveCode() });
  readonly #files = withAttributes(element("select", ""), { id: "files", "aria-label": "File" });
  readonly #saving = withAttributes(element("span", ""), { id: "saving" });
  readonly #alarm = withAttributes(element("div", ""), { id: "not-saved", role: "alert" });
  readonly #try = button("Try", "main", () => this.#send(`try ${this.#subject}`));
  readonly #submit = button("Submit", "", () => this.#send(`submit ${this.#subject}`));
  readonly #hire = button("Put to work", "", () => this.#send(`farmhand ${this.#draft?.name}`));
  readonly #run = button("Run", "", () => this.#inTown(`run ${this.#draft?.name}`));
  readonly #enter = button("Go home", "", () => this.#inTown("home"));
  readonly #flaw = button("", "flaw", () => this.#showFlaw());
  readonly #close = withAttributes(
    button("✕", "close", () => this.#listener.close()),
    { "aria-label": "Close the editor" },
  );
  readonly #pages = { Brief: page("Brief"), Result: page("Result"), Jobs: page("Jobs") };
  readonly #tabs = Object.keys(this.#pages).map((name) => button(name, "", () => this.#turnTo(name)));
  readonly #announcer = withAttributes(element("p", "for-screen-readers"), { role: "status" });
  readonly #firstHelp = element("span", "");
  readonly #root: HTMLElement;
  #draft: Draft | undefined;
  #job: FileJob | undefined;
  #jobs: readonly ListedJob[] = [];
  #shownFaults: readonly ProgramFault[] | undefined;
  /** An error in a file that is not open yet. */
  #sought: ProgramFault | undefined;
  #awaitsReply = false;

  constructor(listener: BenchListener) {
    this.#listener = listener;
    const { view } = this.#code;
    const actions = element("div", "actions", this.#flaw, this.#try, this.#submit, this.#run, this.#hire, this.#enter);
    const help = element("p", "", this.#firstHelp, key("Tab"), " indents. ", key("Esc"), " leaves the code.");
    const tabs = withAttributes(element("div", "tabs", ...this.#tabs), { "data-repeats": "" });
    this.#root = element(
      "section",
      "",
      element("div", "toolbar", this.#files, this.#saving, actions, this.#close),
      this.#alarm,
      element("div", "code", view.dom, touchKeys(view), withAttributes(help, { id: "code-help" })),
      element("div", "notes", tabs, ...Object.values(this.#pages), this.#announcer),
    );
    find("console").after(withAttributes(this.#root, { id: "workshop", "aria-label": "Editor" }));
    document.body.classList.add("editing");
    this.#files.addEventListener("change", () => listener.open(this.#files.value));
    this.#pages.Result.append(...linesView(["Nothing has been tried yet."]));
  }

  /** Returns the name of the file that is open, which stays as it was if the new one could not be loaded. */
  show(draft: Draft | undefined, reply: Reply | undefined, takesFocus: boolean): string | undefined {
    const isOther = draft !== undefined && draft !== this.#draft;
    if (isOther || reply?.file) this.#job = reply?.job;
    const open = (this.#draft = draft ?? this.#draft);
    if (!open) return undefined;
    const names = new Set([...(reply?.files ?? Array.from(this.#files.options, ({ value }) => value)), open.name]);
    redraw(
      this.#files,
      Array.from(names, (name) => element("option", "", name)),
    );
    this.#files.value = open.name;
    this.#code.show(open);
    if (isOther) void open.check();
    this.#jobs = reply?.jobs ?? this.#jobs;
    redraw(
      this.#pages.Jobs,
      jobsView(this.#jobs, (file) => this.#edit(file)),
    );
    if (isOther && !this.#sought) this.#turnTo("Brief");
    if (this.#sought?.file === open.name) this.#goTo(this.#sought);
    this.#sought = undefined;
    // On a touch screen the focus would bring up a keyboard over the brief.
    if (takesFocus && hasMouse()) this.#code.view.focus();
    else if (takesFocus) find("line").blur();
    return open.name;
  }

  /** Told of every change to any draft. */
  showSaving(unsaved: readonly Draft[]): void {
    const open = this.#draft;
    if (!open) return;
    const stuck = [open, ...unsaved].find(({ trouble }) => trouble);
    const [text, look] = stuck ? ["Not saved", "unsaved"] : unsaved.length > 0 ? ["Saving…", ""] : ["Saved", "saved"];
    Object.assign(this.#saving, { textContent: text, className: look });
    redraw(this.#alarm, stuck ? this.#troubleView(stuck) : []);

    // Typing `def on(` turns a program into a script.
    redraw(this.#pages.Brief, briefView(this.#job, this.#kind));
    const [second, does] = this.#kind === "program" ? ["Enter", " tries it. "] : ["Space", " lists what can go here. "];
    redraw(this.#firstHelp, this.#kind === "other" ? [] : [key("Ctrl"), element("span", "", " ", key(second), does)]);

    const isFarmhand = hasDay(open.text);
    this.#try.hidden = !this.#isProgram && !this.#job;
    this.#submit.hidden = !this.#job;
    this.#run.hidden = !(this.#job ? this.#job.byHand : this.#isProgram && !isFarmhand);
    this.#hire.hidden = !this.#isProgram || !isFarmhand || this.#job !== undefined;

    this.#enter.hidden = open.name.toLowerCase() !== "home.yaml";
    const [fault] = open.faults;
    this.#flaw.hidden = !fault;
    this.#flaw.textContent = fault?.line ? `Mend line ${fault.line}` : "See what is wrong";

    this.#code.show(open);
    if (open.isSaved && open.faults !== this.#shownFaults) this.#showChecks(open.faults);
  }

  showReply({ ok, lines, edit }: Reply): void {
    if (this.#awaitsReply && !edit) this.#tell(lines, ok);
    this.#awaitsReply = false;
  }

  showResult(result: TownEvent): void {
    const fault = result.error && { ...result.error, file: result.error.file ?? result.file };
    const isHere = fault?.file === this.#draft?.name;
    this.#code.mark(fault && isHere ? [fault] : []);
    if (fault?.line && isHere) this.#code.reveal(fault.line, false);
    // A game that is played by hand goes on in the town.
    if (result.printed && !result.job && !fault) return;
    this.#fill(
      resultView(
        { ...result, error: fault },
        {
          goTo: (each) => this.#goTo(each),
          send: (line) => void this.#send(line),
          openJob: (name) => this.#openJob(name),
        },
      ),
    );
    // The town's log says this too, but a small screen hides that.
    if (!this.#isTownShown) this.#announcer.textContent = gistOf(result).join(" ");
  }

  remove(): void {
    const hadFocus = this.#root.contains(document.activeElement);
    this.#code.view.destroy();
    this.#root.remove();
    document.body.classList.remove("editing");
    if (hadFocus && hasMouse()) find("line").focus();
  }

  get #kind(): FileKind {
    const { name = "", text = "" } = this.#draft ?? {};
    if (!/\.(py|js)$/.test(name)) return schemaOf(name) ? "town file" : "other";
    return !this.#job && /\b(def|function) on\(/.test(text) ? "script" : "program";
  }

  get #isProgram(): boolean {
    return this.#kind === "program";
  }

  get #isTownShown(): boolean {
    return find("console").offsetParent !== null;
  }

  get #subject(): string {
    return [this.#job?.name, this.#draft?.name].filter(Boolean).join(" ");
  }

  #troubleView(draft: Draft): HTMLElement[] {
    const { name, trouble } = draft;
    const choice = (label: string, keep: "mine" | "theirs") => {
      const made = button(label, "", async () => {
        await draft.settle(keep);
        this.#listener.lookAgain();
        this.#code.view.focus();
      });
      return withAttributes(made, { value: name });
    };
    if (trouble?.kind !== "conflict") return [element("p", "", `${name} is not saved. ${trouble?.sentence}`)];
    return [element("p", "", trouble.sentence), choice("Keep mine", "mine"), choice("Take the town's", "theirs")];
  }

  /** What the town says of a file as it saves it. A program gets none, and keeps the marks of its last run. */
  #showChecks(faults: readonly ProgramFault[]): void {
    const hadAny = Boolean(this.#shownFaults?.length);
    this.#shownFaults = faults;
    if (faults.length === 0 && (!hadAny || this.#isProgram)) return;
    this.#code.mark(faults);
    const views = faults.map((fault) => faultView(fault, (each) => this.#goTo(each)));
    // A half-typed line is often at fault, and must not take away the example that is being copied.
    this.#pages.Result.replaceChildren(...(views.length > 0 ? views : linesView(["The town finds nothing wrong."])));
    if (faults.some(({ line }) => line === undefined)) this.#turnTo("Result");
    this.#announcer.textContent = this.#pages.Result.textContent;
  }

  #showFlaw(): void {
    const [fault] = this.#draft?.faults ?? [];
    if (fault?.line) this.#code.reveal(fault.line, true);
    else this.#turnTo("Result");
  }

  #goTo(fault: ProgramFault): void {
    if (fault.file && fault.file !== this.#draft?.name) {
      this.#sought = fault;
      return this.#listener.open(fault.file);
    }
    if (fault === this.#sought) this.#code.mark([fault]);
    this.#code.reveal(fault.line ?? 1, true);
  }

  #turnTo(shown: string): void {
    for (const [name, each] of Object.entries(this.#pages)) each.hidden = name !== shown;
    for (const tab of this.#tabs) setPressed(tab, tab.textContent === shown);
  }

  #fill(content: readonly HTMLElement[]): void {
    this.#pages.Result.replaceChildren(...content);
    this.#turnTo("Result");
    this.#pages.Result.scrollTop = 0;
  }

  #tell(lines: readonly string[], isOk: boolean): void {
    this.#fill([element("div", isOk ? "" : "refusal", ...linesView(lines))]);
    if (!this.#isTownShown) this.#announcer.textContent = lines.join(" ");
  }

  #send(line: string): boolean {
    const refusal = this.#listener.command(line);
    if (refusal) this.#tell([refusal], false);
    return (this.#awaitsReply = refusal === undefined);
  }

  /** In the language of the open file. */
  #openJob(name: string): void {
    const [py, js = py] = this.#jobs.find((job) => job.name === name)?.files ?? [];
    const file = this.#draft?.name.endsWith(".js") ? js : py;
    if (file) this.#edit(file);
  }

  #edit(file: string): void {
    if (this.#send(`edit ${file}`) && file === this.#draft?.name) this.#turnTo("Brief");
  }

  #inTown(line: string): void {
    if (!this.#send(line)) return;
    this.#awaitsReply = this.#isProgram;
    if (!this.#isTownShown) this.#listener.close();
    if (this.#isProgram || hasMouse()) find("line").focus();
  }

  #leaveCode(): void {
    (this.#try.hidden ? this.#close : this.#try).focus();
  }
}
