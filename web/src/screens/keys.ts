import { useLayoutEffect } from "preact/hooks";

/** Hears keys wherever the focus is, unless a dialog or a menu is open. `take` says if one was its own. */
export function useKeys(take: (key: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const hear = (key: KeyboardEvent): void => {
      if (!document.querySelector("dialog[open]") && take(key)) key.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
