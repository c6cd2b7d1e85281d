// The MessagePack that the protocol uses: no extension types. The usual library would add 5 KB to the page.

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** `undefined` goes as nil. */
export const encode = (value: unknown) => Uint8Array.from(bytesOf(value));

/** `short` holds a size below `limit` in itself, `long` is followed by two bytes, and the code after it by four. */
function head(size: number, long: number, short = 0, limit = 0): number[] {
  if (size < limit) return [short + size];
  const bytes = [24, 16, 8, 0].map((shift) => (size >>> shift) & 255);
  return size < 2 ** 16 ? [long, ...bytes.slice(2)] : [long + 1, ...bytes];
}

function bytesOf(value: unknown): number[] {
  if (value === null || value === undefined) return [0xc0];
  if (typeof value === "boolean") return [value ? 0xc3 : 0xc2];
  if (typeof value === "number") {
    if (value === value >>> 0) return head(value, 0xcd, 0, 128);
    const view = new DataView(new ArrayBuffer(8));
    view.setFloat64(0, value);
    return [0xcb, ...new Uint8Array(view.buffer)];
  }
  if (typeof value === "string") {
    const bytes = new TextEncoder().encode(value);
    return [...head(bytes.length, 0xda, 0xa0, 32), ...bytes];
  }
  if (value instanceof Uint8Array) return [...head(value.length, 0xc5), ...value];
  if (Array.isArray(value)) return [...head(value.length, 0xdc, 0x90, 16), ...value.flatMap(bytesOf)];
  const entries = Object.entries(value);
  return [...head(entries.length, 0xde, 0x80, 16), ...entries.flat().flatMap(bytesOf)];
}

export function decode(frame: ArrayBuffer | Uint8Array): unknown {
  const bytes = new Uint8Array(frame);
  const view = new DataView(bytes.buffer);
  let at = 0;
  const skip = (length: number) => {
    at += length;
    return at - length;
  };
  const take = (length: number) => bytes.slice(skip(length), at);
  /** Of 1, 2, 4 or 8 bytes, for a `power` of 0 to 3. */
  const unsigned = (power: number) => take(2 ** power).reduce((total, byte) => 256 * total + byte, 0);
  const array = (length: number) => Array.from({ length }, next);
  const map = (length: number) => Object.fromEntries(Array.from({ length }, () => array(2)));

  function next(): unknown {
    const code = view.getUint8(at++);
    if (code < 0x80) return code;
    if (code < 0x90) return map(code - 0x80);
    if (code < 0xa0) return array(code - 0x90);
    if (code < 0xc0) return utf8.decode(take(code - 0xa0));
    if (code < 0xc4) return code === 0xc0 ? null : code === 0xc3;
    if (code < 0xc7) return take(unsigned(code - 0xc4));
    if (code === 0xca) return view.getFloat32(skip(4));
    if (code === 0xcb) return view.getFloat64(skip(8));
    if (code >= 0xcc && code < 0xd0) return unsigned(code - 0xcc);
    if (code >= 0xd0 && code < 0xd4) {
      const first = view.getInt8(at++);
      return take(2 ** (code - 0xd0) - 1).reduce((total, byte) => 256 * total + byte, first);
    }
    if (code < 0xd9) throw new RangeError("MessagePack's extension types are not in the protocol.");
    if (code < 0xdc) return utf8.decode(take(unsigned(code - 0xd9)));
    if (code < 0xde) return array(unsigned(code - 0xdb));
    return code < 0xe0 ? map(unsigned(code - 0xdd)) : code - 256;
  }
  return next();
}
