/**
 * A button's first click changes the page, and the second of a double click would land on whatever is there by then: the
 * next row's X, or Take control in the place of Hand back. So it is dropped, unless the button has `data-repeats`.
 */
export function ignoreSecondClicks(): void {
  let beganOnButton = false;
  const guard = (event: MouseEvent): void => {
    if (event.detail <= 1) {
      beganOnButton = event.target instanceof Element && !!event.target.closest('button:not([data-repeats])');
    } else if (beganOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    addEventListener(type, guard, { capture: true });
}
