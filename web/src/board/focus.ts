/** The focus follows a click within this long, even by way of a dialog that it closes. */
const FOLLOWS_MS = 500;

let clickedAt = -Infinity;
let isFromClick = false;

for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, ({ timeStamp }) => {
    [clickedAt, isFromClick] = [timeStamp, true];
  });
}
const onKey = (): void => {
  clickedAt = -Infinity;
};
addEventListener("keydown", onKey, { capture: true });
addEventListener("focusin", ({ timeStamp }) => {
  isFromClick = timeStamp - clickedAt < FOLLOWS_MS;
});

/**
 * Whether the focus is only where a click has left it. After a click on Undo, Enter must drop a
 * disc. After Tab to Undo, it must press that.
 */
export function isFocusFromClick(): boolean {
  return isFromClick;
}
