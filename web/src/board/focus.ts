/** The focus follows a click within this long, even by way of a dialog that it closes. */
const FOLLOWS_MS = 500;

let clickedAt = -Infinity;
let isFromClick = false;

for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, () => {
    // Not the event's own time, from which a busy device may be long in getting here.
    [clickedAt, isFromClick] = [performance.now(), true];
  });
}
const onKey = (): void => {
  clickedAt = -Infinity;
};
addEventListener("keydown", onKey, { capture: true });
addEventListener("focusin", () => {
  isFromClick = performance.now() - clickedAt < FOLLOWS_MS;
});

/**
 * Whether the focus is only where a click has left it. After a click on Undo, Enter must drop a
 * disc. After Tab to Undo, it must press that.
 */
export function isFocusFromClick(): boolean {
  return isFromClick;
}
