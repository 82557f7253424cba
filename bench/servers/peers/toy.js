// The peers' rule. Any card goes anywhere, a pile is only its top card, and nothing is hidden.

const PILES = ["r", "w", "t1", "t2", "t3", "t4"];

/** `stamp` names the seat's last command, so that the benchmark can tell when it was seen. */
export function newLayout() {
  return { stamp: "", ...Object.fromEntries(PILES.map((pile) => [pile, "AS"])) };
}

export function newFoundations() {
  return { C: "", D: "", H: "", S: "" };
}

/** A turn has no card and no target. */
export function play(layout, foundations, { card = "", target = "w", stamp }) {
  if (target === "f") foundations[card[1]] = card;
  else if (PILES.includes(target)) layout[target] = card;
  layout.stamp = stamp;
}
