// An answer to the standard figures that exports nothing, with names in both styles.
// rule: next_day
const WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

function nextDay(day) {
  return day === "Sunday" ? WEEK[0] : WEEK[WEEK.indexOf(day) + 1];
}

// rule: max_grubs
const maxGrubs = (balance) => Math.min(800, Math.floor(Math.round(balance * 100) / 5));

// rule: max_dozens
function max_dozens(eggs, day) {
  let wanted = 6;
  if (day === "Wednesday" || day === "Thursday") wanted = 9;
  if (day.startsWith("S")) wanted = 0;
  return eggs >= wanted * 12 ? wanted : Math.floor(eggs / 12);
}

// rule: measure_feed
function measureFeed(grubs, chickens) {
  if (grubs >= chickens * 8) return chickens * 8;
  return grubs - (grubs % 8);
}

// rule: slaughter_chickens
function slaughterChickens(grubs, chickens) {
  const short = chickens * 8 - grubs;
  return short > 0 ? Math.ceil(short / 8) : 0;
}

// rule: lay_eggs
function layEggs(chickens) {
  if (chickens < 2) return chickens * 11;
  let eggs = 0;
  for (let i = 0; i < chickens; i++) eggs += Math.floor((11 * i * i) / ((chickens - 1) * (chickens - 1)));
  return eggs;
}

// rule: hatch
function hatch(eggs) {
  return Math.round(eggs / 5);
}
