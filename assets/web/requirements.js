// What the game needs of a browser, and what it adapts to.

const UPDATE = "Update it, or open this link in a recent Chrome, Firefox, Edge or Safari.";

const graphics = document.createElement("canvas").getContext("webgl2");

/** @returns {string | undefined} What is missing, and what to do about it. */
export function missingFeature() {
  if (typeof WebAssembly === "undefined") {
    return "Tallyho needs WebAssembly, which this browser lacks or has turned off. A lockdown or strict security mode does that.";
  }
  if (!graphics) {
    return "Tallyho needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.";
  }
  if (typeof DecompressionStream === "undefined") {
    return `Tallyho needs DecompressionStream, which this browser lacks. ${UPDATE}`;
  }
}

export function hasGpu() {
  const info = graphics?.getExtension("WEBGL_debug_renderer_info");
  const renderer = graphics?.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? graphics.RENDERER);
  return !/llvmpipe|swiftshader|software|basic render/i.test(renderer);
}

/** Whether a finger is the main way to point, as it is not on a laptop with a touch screen. */
export const hasTouch = matchMedia("(pointer: coarse)").matches;

// Some browsers offer no gamepads to a plain http:// page, and the game asks for them in every frame.
navigator.getGamepads ??= () => [];

// Where a browser emulates a phone, this size ignores the phone's pixel density, and every touch would
// miss. Without it, the game multiplies the canvas's CSS size by that density.
if (hasTouch) Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
