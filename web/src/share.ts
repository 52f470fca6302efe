/** A sheet that the player has closed, or that is open already, is no failure. */
const HARMLESS = ["AbortError", "InvalidStateError"];

/** Hands text to the system's share sheet. Says whether there was one to take it. */
export async function offerToShare(text: string): Promise<boolean> {
  if (!navigator.share) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && HARMLESS.includes(error.name);
  }
}

/** Says whether the clipboard has taken it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Over plain http there is no `navigator.clipboard`, and only this old way works. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const box = document.body.appendChild(document.createElement("textarea"));
  Object.assign(box, { className: "unseen", readOnly: true, value: text });
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
