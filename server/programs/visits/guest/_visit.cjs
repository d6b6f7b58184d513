/** Calls a script's on(visit) once. Its effects are made outside the sandbox, after it has ended. */
const host = require("_host");

function ask(call, text) {
  const answer = host.call({ call, text: String(text) });
  if (typeof answer === "string") throw new RangeError(answer);
  return answer;
}

module.exports = async (on) => {
  if (typeof on !== "function") host.call("missing");
  const visit = { ...host.call("start"), say: (...parts) => void ask("say", parts.join(" ")) };
  for (const call of ["give", "take", "set", "go", "has"]) visit[call] = (name) => ask(call, name);
  // On the way out, so that what timers and promises do is part of the visit.
  process.on("exit", (code) => {
    if (!code) host.call({ memory: visit.memory });
  });
  // A plain object would say nothing when a name is misspelt. JavaScript and its printing ask any object for these.
  function get(_, name) {
    if (name in visit || typeof name === "symbol" || /^(then|toJSON|inspect|href|length)$/.test(name))
      return visit[name];
    throw new TypeError(`visit has no ${name}`);
  }
  await on(new Proxy(visit, { get }));
};
