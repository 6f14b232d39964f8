const SLAB_INTEGERS = 64 * 1024;

let slab = new Int32Array(0);
let used = 0;

/** Small arrays are cut from a shared slab, since allocating one costs more than searching a small graph. */
export function zeroedIntegers(count: number): Int32Array {
  if (count > SLAB_INTEGERS / 4) return new Int32Array(count);
  if (used + count > slab.length) [slab, used] = [new Int32Array(SLAB_INTEGERS), 0];
  return slab.subarray(used, (used += count));
}
