// A farmer who feeds every chicken and sells every egg that the market will take.
//
//     BOT_PASSWORD=... node farmer.mjs [ADDRESS] [NAME]
import { connect } from "zuckerville";

const [address = "127.0.0.1:4000", name = "FarmerBot"] = process.argv.slice(2);

const bot = await connect(address, {
  name,
  password: process.env.BOT_PASSWORD,
  joinCode: process.env.BOT_JOIN_CODE,
  onMessage: (message) => message.lines.forEach((line) => console.log(line)),
}).catch((error) => {
  console.error(`${error.message} (This bot reads BOT_PASSWORD and BOT_JOIN_CODE.)`);
  process.exit(1);
});

let opened = false;

await bot.eachDay(async ({ farm }) => {
  // A round opens a farm for everybody. Outside one, the bot opens its own, once.
  if (!farm && opened) return bot.close();
  if (!farm) await bot.send("farm start");
  opened = true;

  await bot.send("buy grubs");
  if (bot.state.farm?.maxDozens > 0) await bot.send("sell eggs");
});
