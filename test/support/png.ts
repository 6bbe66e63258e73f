import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * Makes a grey PNG, whose shade is a function of the place. With a palette of up to 256 colours, as
 * red, green and blue bytes, a shade is an index into that.
 */
export function png(
  width: number,
  height: number,
  shadeAt = (x, y) => ((x ^ y) & 16) * 12,
  palette?: number[],
) {
  const head = Buffer.alloc(13);
  head.writeUInt32BE(width);
  head.writeUInt32BE(height, 4);
  head[8] = 8;
  head[9] = palette ? 3 : 0;
  const rows = Buffer.alloc((width + 1) * height).map((_, at) => {
    const x = at % (width + 1);
    return x === 0 ? 0 : shadeAt(x, Math.floor(at / (width + 1)));
  });
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', head),
    ...(palette ? [chunk('PLTE', Buffer.from(palette))] : []),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
