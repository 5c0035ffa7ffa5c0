// A QR code (ISO/IEC 18004) in byte mode, with error correction level L. Its size is called its version.

import { sum } from "./data.js";

// By version from 1 to 40: the blocks that the data is cut into, and the check bytes of each.
const BLOCKS = [
  1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12, 12, 12, 13, 14, 15, 16, 17, 18,
  19, 19, 20, 21, 22, 24, 25,
];
const CHECK_BYTES = [
  7,
  10,
  15,
  20,
  26,
  18,
  20,
  24,
  30,
  18,
  20,
  24,
  26,
  30,
  22,
  24,
  28,
  30,
  28,
  28,
  28,
  28,
  30,
  30,
  26,
  28,
  ...Array(14).fill(30),
];
const MASKS = [
  (x, y) => (x + y) % 2,
  (_, y) => y % 2,
  (x) => x % 3,
  (x, y) => (x + y) % 3,
  (x, y) => ((y >> 1) + Math.floor(x / 3)) % 2,
  (x, y) => ((x * y) % 2) + ((x * y) % 3),
  (x, y) => (((x * y) % 2) + ((x * y) % 3)) % 2,
  (x, y) => (((x + y) % 2) + ((x * y) % 3)) % 2,
];

const upTo = (length) => [...Array(length).keys()];
const binary = (number, width) => number.toString(2).padStart(width, "0");

// Rows of 1 for dark and 0 for light; null if no version holds the text.
export function qrModules(text) {
  const bytes = [...new TextEncoder().encode(text)];
  const utf8 = bytes.length > text.length ? `0111${binary(26, 8)}` : ""; // else a reader may guess Latin-1
  for (let version = 1; version <= BLOCKS.length; version++) {
    const [blocks, checks] = [BLOCKS[version - 1], CHECK_BYTES[version - 1]];
    const cells = dataCells(fixedPatterns(version, 0));
    const room = (cells.length >> 3) - blocks * checks;
    const header = `${utf8}0100${binary(bytes.length, version < 10 ? 8 : 16)}`;
    if (header.length + 8 * bytes.length > 8 * room) continue;
    const data = padded(header + bytes.map((byte) => binary(byte, 8)).join(""), room);
    const bits = withChecks(data, blocks, checks)
      .map((byte) => binary(byte, 8))
      .join("");
    const masked = MASKS.map((mask, number) => {
      const grid = fixedPatterns(version, number);
      cells.forEach(([x, y], index) => {
        grid[y][x] = Number(bits[index] ?? 0) ^ Number(mask(x, y) === 0);
      });
      return grid;
    });
    const penalties = masked.map(penalty);
    return masked[penalties.indexOf(Math.min(...penalties))];
  }
  return null;
}

function padded(bits, room) {
  const bytes = `${bits}0000`.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
  return upTo(room).map((index) => bytes[index] ?? [0xec, 0x11][(index - bytes.length) % 2]);
}

// The blocks' bytes take turns, so that a smudge costs each block a little.
function withChecks(data, count, checks) {
  const rest = [...data];
  const blocks = upTo(count).map((index) => rest.splice(0, Math.floor(rest.length / (count - index))));
  const inTurns = (rows) =>
    upTo(rows.at(-1).length).flatMap((at) => rows.flatMap((row) => row.slice(at, at + 1)));
  return [...inTurns(blocks), ...inTurns(blocks.map((block) => reedSolomon(block, checks)))];
}

// Multiplies in the field of 256 elements.
const times = (a, b) => (b ? (b & 1 ? a : 0) ^ times(a & 0x80 ? (a << 1) ^ 0x11d : a << 1, b >> 1) : 0);

function reedSolomon(block, checks) {
  let generator = [1];
  for (let root = 1; generator.length <= checks; root = times(root, 2)) {
    generator = [...generator, 0].map((term, at, terms) => term ^ times(terms[at - 1] ?? 0, root));
  }
  const divide = ([first, ...rest], byte) =>
    [...rest, 0].map((term, at) => term ^ times(generator[at + 1], first ^ byte));
  return block.reduce(divide, Array(checks).fill(0));
}

// A number followed by its BCH check bits.
function withBch(number, generator) {
  const degree = 31 - Math.clz32(generator);
  let rest = number << degree;
  while (rest >> degree) rest ^= generator << (31 - Math.clz32(rest) - degree);
  return (number << degree) | rest;
}

// All that is not data. The cells for data are null.
function fixedPatterns(version, mask) {
  const size = 17 + 4 * version;
  const grid = upTo(size).map((y) => upTo(size).map((x) => (x === 6 || y === 6 ? (x + y + 1) % 2 : null)));
  const rings = (centreX, centreY, shades) => {
    const near = (centre) => upTo(size).filter((at) => Math.abs(at - centre) < shades.length);
    for (const y of near(centreY)) {
      for (const x of near(centreX))
        grid[y][x] = shades[Math.max(Math.abs(x - centreX), Math.abs(y - centreY))];
    }
  };
  for (const [x, y] of [
    [3, 3],
    [size - 4, 3],
    [3, size - 4],
  ])
    rings(x, y, [1, 1, 0, 1, 0]);

  const gaps = version > 1 ? Math.floor(version / 7) + 1 : 0;
  const gap = version === 32 ? 26 : 2 * Math.ceil((size - 13) / gaps / 2);
  const lines = [6, ...upTo(gaps).map((index) => size - 7 - index * gap)];
  for (const x of lines) {
    for (const y of lines) {
      const isAtFinder = Math.min(x, y) === 6 && [6, size - 7].includes(Math.max(x, y));
      if (!isAtFinder) rings(x, y, [1, 0, 1]);
    }
  }

  const format = withBch(0b01000 | mask, 0x537) ^ 0x5412;
  const down = [0, 1, 2, 3, 4, 5, 7, 8, ...upTo(7).map((index) => size - 7 + index)];
  const across = [...upTo(8).map((index) => size - 1 - index), 7, 5, 4, 3, 2, 1, 0];
  for (const bit of upTo(15)) grid[down[bit]][8] = grid[8][across[bit]] = (format >> bit) & 1;
  grid[size - 8][8] = 1;
  for (const bit of upTo(version >= 7 ? 18 : 0)) {
    const [far, close] = [size - 11 + (bit % 3), Math.floor(bit / 3)];
    grid[far][close] = grid[close][far] = (withBch(version, 0x1f25) >> bit) & 1;
  }
  return grid;
}

// From the bottom right, up and down in strips two cells wide.
function dataCells(grid) {
  const columns = upTo(grid.length)
    .filter((x) => x !== 6)
    .reverse();
  const strip = (index) => {
    const rows = index % 2 ? upTo(grid.length) : upTo(grid.length).reverse();
    return rows.flatMap((y) => columns.slice(2 * index, 2 * index + 2).map((x) => [x, y]));
  };
  return upTo(columns.length / 2)
    .flatMap(strip)
    .filter(([x, y]) => grid[y][x] === null);
}

// How hard a camera would find it: long runs, blocks, false finder patterns, and too much of one shade.
function penalty(grid) {
  const lines = [...grid, ...grid.map((_, x) => grid.map((row) => row[x]))]
    .map((line) => line.join(""))
    .join(" ");
  const runs = sum((lines.match(/0{5,}|1{5,}/g) ?? []).map((run) => run.length - 2));
  const finders = (lines.match(/(?=00001011101|10111010000)/g) ?? []).length;
  const isBlock = (row, above, x) => x > 0 && (row[x] + row[x - 1] + above[x] + above[x - 1]) % 4 === 0;
  const blocks = sum(grid.slice(1).map((row, y) => row.filter((_, x) => isBlock(row, grid[y], x)).length));
  const imbalance = Math.floor(Math.abs((20 * sum(grid.flat())) / grid.length ** 2 - 10));
  return runs + 3 * blocks + 40 * finders + 10 * imbalance;
}
