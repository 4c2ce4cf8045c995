// Passes the keyboard, the mouse, gamepads and the touch controls to host.py.

// pyglet's names, where they are not the browser's in capitals.
const KEY_NAMES = {
  ShiftLeft: "LSHIFT", ShiftRight: "RSHIFT", ControlLeft: "LCTRL", ControlRight: "RCTRL",
  AltLeft: "LALT", AltRight: "RALT", "+": "PLUS", "=": "EQUAL", "-": "MINUS",
};
// The buttons of the standard gamepad, in order.
const PAD_BUTTONS = `a b x y leftshoulder rightshoulder lefttrigger righttrigger back start
  leftstick rightstick up down left right`.split(/\s+/);
const WHEEL_NOTCH_PIXELS = 50;
const TOOLS_LINGER_MS = 2500;

// The key's own name, and the letter that a US keyboard has in its place.
function namesOf({ key, code }) {
  const position = code.match(/^Key(.)$/)?.[1] ?? "";
  if (code.startsWith("Numpad")) return [`NUM_${code.slice(6).toUpperCase()}`, ""];
  if (/^[a-z]$/i.test(key)) return [key.toUpperCase(), position];
  const byPlace = code.replace(/^(Key|Arrow)/, "").replace("Digit", "_").toUpperCase();
  return [KEY_NAMES[code] ?? KEY_NAMES[key] ?? byPlace, position];
}

export function listenToKeys(host) {
  const held = new Map(); // by place, since Shift may change a key's name before it is let go
  addEventListener("keydown", (event) => {
    const isShortcut = event.metaKey || (event.ctrlKey && event.key !== "Control") || (event.altKey && event.key !== "Alt");
    if (isShortcut || document.querySelector("dialog[open]")) return;
    if (!event.repeat) {
      const names = namesOf(event);
      held.set(event.code, { names, isOurs: host.on_key_press(...names) });
    }
    if (held.get(event.code)?.isOurs) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (held.has(event.code)) host.on_key_release(...held.get(event.code).names);
    held.delete(event.code);
  });
  addEventListener("blur", () => host.on_blur());
}

export function listenToPointer(host, canvas) {
  const at = ({ offsetX, offsetY }) =>
    [offsetX * canvas.width / canvas.clientWidth, offsetY * canvas.height / canvas.clientHeight];
  let wheel = 0, lingering;
  canvas.onpointermove = (event) => {
    host.on_pointer_move(...at(event));
    document.body.classList.add("pointing");
    clearTimeout(lingering);
    lingering = setTimeout(() => document.body.classList.remove("pointing"), TOOLS_LINGER_MS);
  };
  canvas.onpointerdown = (event) => {
    canvas.focus();
    if (event.button === 0) host.on_click(...at(event));
    if (event.button === 2) host.on_key_press("ESCAPE", "");
  };
  canvas.onpointerup = (event) => {
    if (event.button === 0) host.on_click_end(...at(event));
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    wheel += event.deltaY;
    if (event.deltaMode || Math.abs(wheel) >= WHEEL_NOTCH_PIXELS) {
      host.on_scroll(wheel < 0 ? 1 : -1);
      wheel = 0;
    }
  }, { passive: false });
}

// Returns a function to call each frame, since gamepads send no events.
export function gamepadPoller(host) {
  const last = new Map();
  const hasChanged = (name, value) => (last.get(name) ?? 0) !== value && last.set(name, value);
  return () => {
    let pads = [];
    try {
      pads = navigator.getGamepads().filter(Boolean);
    } catch {
      // The page round an iframe may forbid gamepads.
    }
    PAD_BUTTONS.forEach((name, index) => {
      const value = Math.max(0, ...pads.map((pad) => pad.buttons[index]?.value ?? 0));
      if (hasChanged(name, value)) host.on_pad_button(name, value);
    });
    const sticks = pads.map(({ axes: [x = 0, y = 0] }) => [x, y]);
    const [x, y] = sticks.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a), [0, 0]);
    if ([hasChanged("across", x), hasChanged("downward", y)].some(Boolean)) host.on_stick(x, y);
  };
}

// The controls show on a phone, and on any other screen once it is touched.
export function showTouchControls() {
  const show = (isOn) => document.body.classList.toggle("touching", isOn);
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerup", (event) => event.pointerType === "touch" && show(true));
  addEventListener("keydown", (event) => event.code && show(false));
}

export function listenToTouch(host) {
  const [area, stick, knob] = ["stick-area", "stick", "knob"].map((id) => document.getElementById(id));
  function push(x, y) {
    const scale = 1 / Math.max(1, Math.hypot(x, y));
    knob.style.translate = `${x * scale * 60}% ${y * scale * 60}%`;
    host.on_stick(x * scale, y * scale);
  }
  area.onpointerdown = area.onpointermove = (event) => {
    if (event.type === "pointerdown") area.setPointerCapture(event.pointerId);
    if (!area.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = stick.getBoundingClientRect(), reach = width / 3;
    push((event.clientX - left - width / 2) / reach, (event.clientY - top - width / 2) / reach);
  };
  area.onpointerup = area.onpointercancel = () => push(0, 0);

  const buttons = document.querySelectorAll("#buttons button");
  for (const button of buttons) {
    button.onpointerdown = button.onpointerup = button.onpointercancel = (event) => {
      const isDown = event.type === "pointerdown";
      if (isDown) button.setPointerCapture(event.pointerId);
      button.classList.toggle("down", isDown);
      host.on_touch_button(button.dataset.action, isDown);
    };
    button.oncontextmenu = (event) => event.preventDefault();
  }
  setInterval(() => {
    const used = host.touch_actions(document.body.classList.contains("touching")).split(" ");
    for (const button of buttons) {
      // A button that vanished under a finger would never be let go.
      button.hidden = !used.includes(button.dataset.action) && !button.classList.contains("down");
    }
  }, 300);
}
