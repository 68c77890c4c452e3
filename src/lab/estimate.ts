/** A chance measured by playing, with its 95% interval. */
export interface Estimate {
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

/** Wilson's interval, which stays honest near 0 and 1 and with few fights. */
export function estimate(count: number, fights: number): Estimate {
  if (fights === 0) return { chance: 0, low: 0, high: 1 };
  const centre = count + Z ** 2 / 2;
  const spread = Z * Math.sqrt((count * (fights - count)) / fights + Z ** 2 / 4);
  const cases = fights + Z ** 2;
  return {
    chance: count / fights,
    low: count === 0 ? 0 : (centre - spread) / cases,
    high: count === fights ? 1 : (centre + spread) / cases,
  };
}

/** Whether the 95% interval of the difference (Newcombe's) lies wholly above zero. */
export const isClearlyAbove = (a: Estimate, b: Estimate): boolean =>
  a.chance - b.chance > Math.hypot(a.chance - a.low, b.high - b.chance);
