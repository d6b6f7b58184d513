/** Returns a function that gives whole numbers from 0 up to its argument, the same ones for the same seed. */
export function seededRandom(seed) {
  // Multiplying by a large odd number sets neighbouring seeds far apart.
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * below);
  };
}
