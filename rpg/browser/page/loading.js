// Downloads Python and the game, with a bar, and unpacks them.

const DOWNLOAD_SHARE = 0.8, BAR_STEP = 0.03; // of the bar
const bar = document.getElementById("progress");
const beside = (name) => new URL(name, import.meta.url).href;
let receivedBytes = 0;

export class DownloadError extends Error {}

// Files are gzipped by the export, since a host may not compress them.
async function fetchPacked(name) {
  const counter = new TransformStream({
    transform(part, onward) {
      receivedBytes += part.length;
      // In steps, since each change redraws the page while Python is being compiled.
      const share = DOWNLOAD_SHARE * receivedBytes / Number(document.body.dataset.downloadBytes);
      if (share > bar.value + BAR_STEP) bar.value = share;
      onward.enqueue(part);
    },
  });
  try {
    const { ok, status, body } = await fetch(beside(name));
    if (!ok) throw new Error(`status ${status}`);
    const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } catch (error) {
    throw new DownloadError(`${name}: ${error.message}`);
  }
}

// A pack is a line of JSON that lists each file's path and size, and then their bytes.
async function fetchFiles(name, folder) {
  const bytes = new Uint8Array(await fetchPacked(name));
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([path, size]) => [`${folder}/${path}`, bytes.subarray(end, (end += size))]);
}

async function startPython() {
  const asResponse = (type) => (bytes) => new Response(bytes, { headers: { "Content-Type": type } });
  const ours = {
    [beside("pyodide.asm.wasm")]: fetchPacked("python.pack").then(asResponse("application/wasm")),
    [beside("python_stdlib.zip")]: fetchPacked("stdlib.pack").then(asResponse("application/zip")),
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import("./pyodide.js"), import("./pyodide.asm.js"), ...Object.values(ours),
  ]);
  // Pyodide has no way to be handed its two large files, other than by its own requests.
  const usualFetch = window.fetch;
  window.fetch = (url, options) => ours[url] ?? usualFetch(url, options);
  try {
    return await loadPyodide({
      createPyodideModule,
      indexURL: beside("."),
      packageBaseUrl: beside("."),
      lockFileURL: beside("pyodide-lock.json"),
      env: { TILEWALKER_HOME: "/player" },
    });
  } finally {
    window.fetch = usualFetch;
  }
}

// Returns Python, with the files in place, and those files.
export async function load() {
  const [python, ...packs] = await Promise.all([
    startPython(), fetchFiles("libraries.pack", "/export"), fetchFiles("game.pack", "/export"),
  ]);
  const files = packs.flat();
  for (const folder of new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) {
    python.FS.mkdirTree(folder);
  }
  for (const [path, bytes] of files) python.FS.writeFile(path, bytes, { canOwn: true });
  python.pyimport("sys").path.append("/export");
  bar.value = (1 + DOWNLOAD_SHARE) / 2;
  await new Promise((resolve) => setTimeout(resolve)); // lets the bar be drawn
  return { python, files };
}
