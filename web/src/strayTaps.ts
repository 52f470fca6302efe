const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/**
 * Ignores the second half of a double tap, if the first has put a board or a dialog under the finger.
 * It would drop a disc, or answer a question unread. The core guards against two taps on one board.
 */
export function ignoreStrayTaps(): void {
  let last: { press: PointerEvent; place: Element | null } | undefined;
  let isStray = false;

  const onPress = (press: PointerEvent): void => {
    const target = press.target as Element;
    const place = target.closest(".board, dialog");
    // A lone OK decides nothing.
    const decides = !!place && !target.matches("button:only-child");
    isStray = decides && !!last && place !== last.place && follows(press, last.press);
    last = { press, place };
    if (isStray) press.stopPropagation();
  };
  const onClick = (click: MouseEvent): void => {
    if (isStray && click.detail > 0) click.stopPropagation();
    isStray = false;
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

function follows(second: PointerEvent, first: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return distance < DOUBLE_TAP_PX && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
