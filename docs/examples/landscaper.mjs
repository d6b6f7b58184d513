// A landscaper who mows every day, and buys the next tool up as soon as the cash is there.
//
//     BOT_PASSWORD=... node landscaper.mjs [ADDRESS] [NAME]
import { connect } from "zuckerville";

const [address = "127.0.0.1:4000", name = "LandscaperBot"] = process.argv.slice(2);

const bot = await connect(address, {
  name,
  password: process.env.BOT_PASSWORD,
  joinCode: process.env.BOT_JOIN_CODE,
}).catch((error) => {
  console.error(`${error.message} (This bot reads BOT_PASSWORD and BOT_JOIN_CODE.)`);
  process.exit(1);
});

// A refusal costs nothing, so the simplest way to learn whether a move is allowed is to try it.
async function attempt(line) {
  const reply = await bot.send(line);
  if (reply.ok) console.log(reply.lines.join("\n"));
}

await bot.eachDay(async () => {
  await attempt("mow");
  await attempt("upgrade");
  if (bot.state.lawns.won) bot.close();
});
