// Sound for stand_ins/speakers.py. A browser allows none until the player first presses something.

const MOST_DELAY_MS = 250; // an effect that is decoded later than this would seem a mistake

export function speakersFor(readFile) {
  const context = new AudioContext();
  const effects = new Map();

  const wake = () => document.hidden || context.resume().catch(() => {});
  for (const name of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
    addEventListener(name, wake, true);
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? context.suspend() : wake()));

  // A file that this browser cannot decode is silent, as a broken one is on a desktop.
  const decode = (path) =>
    context.decodeAudioData(readFile(path).buffer).catch((error) => console.warn(path, error));

  function play(decoding, volume, loop) {
    const gain = new GainNode(context, { gain: volume }), asked = performance.now();
    let source, isDeleted = false;
    decoding.then((buffer) => {
      const isInTime = context.state === "running" && performance.now() - asked < MOST_DELAY_MS;
      if (!buffer || isDeleted || !(loop || isInTime)) return;
      source = new AudioBufferSourceNode(context, { buffer, loop });
      source.connect(gain).connect(context.destination);
      source.onended = () => gain.disconnect();
      source.start();
    });
    return {
      get volume() { return volume; },
      set volume(value) { gain.gain.value = volume = value; },
      delete() { isDeleted = true; source?.stop(); },
    };
  }

  return {
    effect(path, volume) {
      if (!effects.has(path)) effects.set(path, decode(path));
      return play(effects.get(path), volume, false);
    },
    loop: (path, volume) => play(decode(path), volume, true),
  };
}
