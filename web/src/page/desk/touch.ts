// A finger that lands on a slider may only mean to scroll. So the slider waits until the finger moves along it, or lifts.

const DECISIVE_PIXELS = 8;

interface Landing {
  slider: HTMLInputElement;
  before: string;
  wanted?: string;
  x: number;
  y: number;
  isScrolling?: boolean;
}

export function guardSliders(): void {
  let landing: Landing | undefined;
  const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, listener, { capture: true });

  function letThrough(): void {
    const { slider, wanted } = landing!;
    landing = undefined;
    if (wanted === undefined) return;
    slider.value = wanted;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  listen("pointerdown", ({ target, pointerType, clientX: x, clientY: y }) => {
    const isOnSlider = pointerType === "touch" && target instanceof HTMLInputElement && target.type === "range";
    landing = isOnSlider ? { slider: target, before: target.value, x, y } : undefined;
  });
  listen("input", (event) => {
    if (!landing || event.target !== landing.slider) return;
    [landing.wanted, landing.slider.value] = [landing.slider.value, landing.before];
    event.stopPropagation();
  });
  listen("pointermove", ({ clientX, clientY }) => {
    if (!landing || landing.isScrolling) return;
    const [across, down] = [Math.abs(clientX - landing.x), Math.abs(clientY - landing.y)];
    if (down > Math.max(across, DECISIVE_PIXELS)) landing.isScrolling = true;
    else if (across > DECISIVE_PIXELS) letThrough();
  });
  listen("pointercancel", () => landing && Object.assign(landing, { isScrolling: true }));
  listen("pointerup", () => landing && !landing.isScrolling && letThrough());
  for (const type of ["touchend", "touchcancel"] as const) {
    listen(type, () => {
      landing = undefined;
    });
  }
}
