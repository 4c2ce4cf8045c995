// Downloads Python and the game, with a bar, and unpacks them.

const DOWNLOAD_SHARE = 0.8; // of the bar
const bar = document.getElementById("progress");
const beside = (name) => new URL(name, import.meta.url).href;
let receivedBytes = 0;

export class DownloadError extends Error {}

async function fetchCounted(name, type = "application/octet-stream") {
  const parts = [];
  try {
    const response = await fetch(beside(name));
    if (!response.ok) throw new Error(`status ${response.status}`);
    for (const reader = response.body.getReader(); ; ) {
      const { done, value } = await reader.read();
      if (done) return new Blob(parts, { type });
      parts.push(value);
      receivedBytes += value.length;
      bar.value = DOWNLOAD_SHARE * receivedBytes / Number(document.body.dataset.downloadBytes);
    }
  } catch (error) {
    throw new DownloadError(`${name}: ${error.message}`);
  }
}

// Files are gzipped by the export, since a host may not compress them, nor know their types.
async function fetchPacked(name, type = "application/octet-stream") {
  const stream = (await fetchCounted(name)).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

// A pack is a line of JSON that lists each file's path and size, and then their bytes.
async function fetchFiles(name, folder) {
  const bytes = new Uint8Array(await (await fetchPacked(name)).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([path, size]) => [`${folder}/${path}`, bytes.subarray(end, (end += size))]);
}

async function startPython() {
  const ours = {
    [beside("pyodide.asm.wasm")]: fetchPacked("python.pack", "application/wasm"),
    [beside("python_stdlib.zip")]: fetchPacked("stdlib.pack"),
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
