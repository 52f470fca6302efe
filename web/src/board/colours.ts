/** The board's colours, which are the same by day and by night. */

export const HOLE = "#11172b";
export const RIM = "#5a679a";
export const BEST = "#5be3a1";

/** `body` is also the colour of a side's lines and marks. */
export const FINISHES = {
  red: { light: "#ff7479", body: "#f4565e", edge: "#c93843", emblem: "#a01a29" },
  yellow: { light: "#ffda6b", body: "#ffc933", edge: "#cf9608", emblem: "#8f6200" },
};
