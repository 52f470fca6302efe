import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  class: string;
  label: string;
  describedBy?: string;
  /** Escape, or a tap outside. */
  onDismiss(): void;
  /** Called once it has a size. */
  onOpen?(element: HTMLDialogElement): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. The rest of the page is out of reach, and then has the focus back. */
export function Modal(props: Props): JSX.Element {
  const { label, describedBy, onDismiss, onOpen, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    onOpen?.(element);
    // `close` comes a frame after Escape, too late for a quick next key. It is for when a browser
    // closes the dialog without asking.
    element.onclose = onDismiss;
    element.oncancel = (cancel) => {
      if (!cancel.cancelable) return;
      cancel.preventDefault();
      onDismiss();
    };
    return () => {
      element.onclose = null;
      element.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it
    <dialog
      ref={dialog}
      class={props.class}
      aria-label={label}
      aria-describedby={describedBy}
      onClick={({ target }) => target === dialog.current && onDismiss()}
    >
      <div>{children}</div>
    </dialog>
  );
}
