/** A second tap this soon and this near is a slip of the thumb, whichever button has come under it. */
const milliseconds = 300;
const pixels = 40;

/** ignoreDoubleTaps makes one tap act, everywhere. Only what is marked data-repeats, such as a dice pad, takes a run. */
export function ignoreDoubleTaps(): void {
  let last: { tap: MouseEvent; run: Element | null } | undefined;
  const check = (tap: MouseEvent) => {
    // A key press has no detail.
    const button = tap.detail > 0 && tap.target instanceof Element && tap.target.closest("button");
    if (!button) return;
    const run = button.closest("[data-repeats]");
    const isSlip =
      last &&
      tap.timeStamp - last.tap.timeStamp < milliseconds &&
      Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < pixels &&
      !(run && run === last.run);
    if (isSlip) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else last = { tap, run };
  };
  addEventListener("click", check, { capture: true });
}
