import type { Period } from "../model/past-games";

/** In Unix seconds, by this device's calendar. A week begins on Monday. */
export function startOf(period: Exclude<Period, "all">): number {
  const day = new Date();
  day.setHours(0, 0, 0, 0);
  if (period === "week") day.setDate(day.getDate() - ((day.getDay() + 6) % 7));
  return day.getTime() / 1000;
}
