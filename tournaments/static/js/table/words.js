// How a club speaks of its players, coins and money: a copy of games/words.py.

export function join(items) {
  const others = items.slice(0, -1);
  return others.length ? `${others.join(", ")} and ${items[others.length]}` : items.join("");
}

export const count = (number, one, many = one + "s") => `${number} ${number === 1 ? one : many}`;
export const agree = (subjects, one, many) => (subjects.length === 1 ? one : many);

export function ordinal(number) {
  const teen = number % 100 >= 11 && number % 100 <= 13;
  return number + ((!teen && { 1: "st", 2: "nd", 3: "rd" }[number % 10]) || "th");
}

export function wordsFor(club, names = {}) {
  const { sign, one_cent: oneCent, cents: someCents } = club.currency;
  const name = (player) => names[player] ?? player;

  function amount(cents) {
    const whole = String(Math.floor(cents / 100)).replace(/\B(?=(\d{3})+$)/g, ",");
    return `${sign}${whole}.${String(cents % 100).padStart(2, "0")}`;
  }

  function price(cents) {
    if (cents === 1) return oneCent;
    return cents > 0 && cents < 100 ? someCents.replace("{}", cents) : amount(cents);
  }

  return {
    coin: club.coin,
    coinPlural: club.coin_plural,
    welfare: club.welfare,
    name,
    who: (players) => join(players.map(name)),
    coins: (number) => count(number, club.coin, club.coin_plural),
    amount,
    price,
  };
}
