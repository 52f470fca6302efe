import type { Moment } from "#core/Moment";

/** What the clocks say. A page and a worker count `uptime` from different starts. */
export function now(): Moment {
  const date = new Date();
  return {
    uptime: Math.floor(performance.now()),
    time: date.getTime(),
    utcOffset: Math.round(-60 * date.getTimezoneOffset()),
  };
}
