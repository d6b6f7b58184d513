/** Calls a program's day(town) once. The games are outside the sandbox, and these objects only show them. */
const { call } = require("_host");

globalThis.Refused = class Refused extends Error {
  name = "Refused";
};

/** `prices` comes only with weather. The rest are what JavaScript and its printing ask of any object. */
const MAY_LACK = /^(prices|then|toJSON|inspect|href|length)$/;

const strictGet = (owner) => (figures, name) => {
  if (name in figures || typeof name === "symbol" || MAY_LACK.test(name)) return figures[name];
  throw new TypeError(`${owner} has no ${name}`);
};

/** What the program holds. A plain object would say nothing when a field is misspelt, or when a frozen one is set. */
const guarded = (owner, figures) =>
  new Proxy(figures, {
    get: strictGet(owner),
    set(_, name, value) {
      if (figures === town && name === "memory") return Reflect.set(town, name, value);
      throw new TypeError(`${String(name)} cannot be set. Only moves change a game, and only town.memory is kept.`);
    },
  });

const withMoves = (game, ...names) =>
  Object.create(Object.fromEntries(names.map((name) => [name, (...args) => move(game, name, args)])));

const town = Object.create({
  startFarm() {
    move("farm", "start", []);
    return town.farm;
  },
});
const PARTS = {
  rules: {},
  farm: withMoves("farm", "buy", "sell"),
  lawns: withMoves("lawns", "mow", "upgrade", "buy", "sell"),
  garden: withMoves("garden", "buy", "plant", "fertilize"),
};

function show(fields) {
  if (fields.lawns) fields.lawns.tools = new Proxy(fields.lawns.tools, { get: strictGet("tools") });
  for (const [name, value] of Object.entries(fields)) {
    town[name] = value && name in PARTS ? guarded(name, Object.assign(PARTS[name], value)) : value;
  }
}

function move(game, name, args) {
  const answer = call({ game, name, args: args.map((arg) => (/^(number|string)$/.test(typeof arg) ? arg : [])) });
  if (answer.refused) throw new globalThis.Refused(answer.refused);
  show(answer);
}

/** JSON would quietly turn a Map into {} and NaN into null. */
function requireKeepable(name, value) {
  const kind = this[name]?.constructor?.name ?? "Object";
  const isNumber = typeof value === "number";
  if (isNumber ? Number.isFinite(value) : /^(Object|Array|String|Boolean)$/.test(kind)) return value;
  throw new TypeError(
    `town.memory cannot keep ${isNumber ? value : `a ${kind}`}. It keeps numbers, text, arrays and plain objects.`,
  );
}

module.exports = async (day) => {
  show(call("dawn"));
  if (typeof day !== "function") call("no day");
  // On the way out, so that what timers and promises do is part of the day.
  process.on("exit", (code) => {
    if (!code) call({ memory: JSON.parse(JSON.stringify(town.memory ?? null, requireKeepable)) });
  });
  await day(guarded("town", town));
};
