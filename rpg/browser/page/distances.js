// A breadth-first search for stand_ins/distances.py. In Python a maze would take many frames.

export function fillDistances(steps, free, width, goal) {
  const queue = new Int32Array(steps.length), offsets = [-1, 1, -width, width];
  queue[0] = goal;
  for (let next = 0, end = 1; next < end; next++) {
    const node = queue[next];
    for (const offset of offsets) {
      if (free[node + offset] && steps[node + offset] > steps[node] + 1) {
        steps[node + offset] = steps[node] + 1;
        queue[end++] = node + offset;
      }
    }
  }
  return steps;
}
