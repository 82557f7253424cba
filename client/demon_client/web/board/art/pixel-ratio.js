// Reports changes of `devicePixelRatio`, which come with a zoom or a move to another screen.

/** Dispatches `change`. A ResizeObserver would miss it, since no element need change size. */
export const pixelRatio = new EventTarget();

function listen() {
  const changed = () => {
    listen();
    pixelRatio.dispatchEvent(new Event("change"));
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}
listen();
