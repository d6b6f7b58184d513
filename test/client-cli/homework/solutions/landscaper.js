// It reads with prompt-sync, and keeps the tools that are still for sale in a queue.
const prompt = require("prompt-sync")();

// rule: mow upgrade
const shop = [
  { price: 5, pay: 5 },
  { price: 25, pay: 50 },
  { price: 250, pay: 100 },
  { price: 500, pay: 250 },
];
// rule: days prompt mow
const player = { days: 0, cash: 0, pay: 1 };

function turn(command) {
  // rule: mow upgrade
  if (command === "mow") {
    // rule: mow
    player.cash += player.pay;
    // rule: days
    player.days += 1;
  }
  // rule: upgrade
  if (command === "upgrade" && shop.length > 0 && shop[0].price <= player.cash) {
    player.cash -= shop[0].price;
    // rule: mow upgrade
    player.pay = shop[0].pay;
    // rule: upgrade
    shop.shift();
  }
  // rule: win
  if (shop.length === 0 && player.cash >= 1000) {
    console.log("You won!");
    process.exit();
  }
}

// rule: none
for (;;) {
  const command = prompt(`[${player.days} $${player.cash}] Command: `);
  // rule: quit
  if (command === "quit") break;
  // rule: none
  turn(command);
}
