import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data = Buffer.alloc(0)) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A whole black PNG. At `level` 0 it takes a byte for each pixel. */
export function png(width, height, level = 9) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixels = deflateSync(Buffer.alloc((width + 1) * height), { level });
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', pixels),
    chunk('IEND'),
  ]);
}

export const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** 30 × 15 m, with a wall down the middle and an open portal in it from 6 to 9 m. */
export const vtt = (picture) =>
  JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 20, y: 10 } },
    line_of_sight: [
      [0, 4],
      [6, 10],
    ].map((ends) => ends.map((y) => ({ x: 10, y }))),
    portals: [{ bounds: [4, 6].map((y) => ({ x: 10, y })), closed: false }],
    image: picture.toString('base64'),
  });
