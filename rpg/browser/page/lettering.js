// Text in the browser's fonts and the game's own, for the stand-ins that draw it.

export async function letteringFor(files) {
  const fonts = [];
  for (const [path, bytes] of files) {
    if (/\.(ttf|otf)$/i.test(path)) {
      const face = new FontFace(`game${fonts.length}`, bytes);
      await face.load().then(() => {
        document.fonts.add(face);
        fonts.push({ bytes, family: face.family });
      }, (error) => console.warn(path, error));
    }
  }
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return {
    familyOf: (wanted) => fonts.find(({ bytes }) =>
      bytes.length === wanted.length && bytes.every((byte, index) => byte === wanted[index]))?.family,

    measure(font, text) {
      pen.font = font;
      return pen.measureText(text);
    },

    // The ink of each pixel, for text whose baseline starts at x and y.
    draw(font, text, x, y, width, height) {
      Object.assign(canvas, { width, height });
      pen.font = font;
      pen.fillText(text, x, y);
      return pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
    },
  };
}
