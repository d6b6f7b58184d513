import { once } from "node:events";
import { parse } from "csv-parse/sync";
import { connect, JsonPlayer, PASSWORD } from "../../../support/players.ts";
import { TEACHER_KEY } from "../../../support/processes.ts";

export const CLASS_LIST = `Student,SIS User ID,Section
"Lovelace, Ada",007,Morning
"Okonkwo-Reyes, Sam",S-4411,Morning
"Quillfeather, Sam",S-4412,Evening
`;

export function askFor({ http }, file, body, key = TEACHER_KEY) {
  const post = body === undefined ? {} : { method: "POST", body };
  return fetch(`${http}/w/town/${file}`, { headers: { authorization: `Bearer ${key}` }, ...post });
}

export const rowsOf = (text) => parse(text, { columns: true, bom: true });

/** Posts `body` if there is one. */
export async function sheet(server, file, body) {
  const answer = await askFor(server, file, body);
  if (!answer.ok) throw new Error(await answer.text());
  return rowsOf(await answer.text());
}

export async function joinWithSlip({ url }, { name, password }) {
  const player = await connect(url);
  return Object.assign(player, { welcome: await player.type(name, password, PASSWORD) });
}

/** The desk's socket, with what it has been sent so far in `desk` and `students`. */
export async function openDesk({ url }, key = TEACHER_KEY) {
  const link = Object.assign(new JsonPlayer(`${url}/w/town/desk`), { desk: {}, students: new Map() });
  link.socket.on("message", () => {
    const { desk = {}, students = [], gone = [] } = link.frames.at(-1);
    Object.assign(link.desk, desk);
    for (const student of students) link.students.set(student.id, student);
    for (const id of gone) link.students.delete(id);
  });
  const refreshed = async (send) => {
    link.forgetUnread();
    const answer = await send();
    await link.next(({ type }) => type === "desk" || type === "locked");
    return answer;
  };
  await once(link.socket, "open");
  if (key) await refreshed(() => link.socket.send(JSON.stringify({ key })));
  const run = (line, confirmed) => refreshed(() => link.request({ line, confirmed }));
  return Object.assign(link, {
    run,
    confirm: async (line) => run(line, (await run(line)).confirm),
    watch: (watch) => refreshed(() => link.socket.send(JSON.stringify({ watch }))),
    student: (name) => [...link.students.values()].find((each) => each.name === name),
  });
}

/** Saves a file and tries or submits it. Resolves with the result. */
export async function work(player, line, name, text) {
  await player.request({ save: { name, text } });
  player.forgetUnread();
  const reply = await player.type(line);
  if (!reply.ok) throw new Error(reply.text);
  return player.event("result");
}
