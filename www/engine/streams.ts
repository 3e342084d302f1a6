/**
 * A wasm module with its bytes sorted into streams: the opcodes in one, and each opcode's operands in one of their
 * own. Like then lies beside like, and the code deflates about a sixth smaller. The build splits, and the page joins.
 *
 * The packed form is each stream's length as a 32-bit number, then the streams.
 * @module
 */

// Streams 0 to 255 hold the operands of the opcode of that number.
/** All loads and stores share the stream of the first, since they use the same offsets. */
const OFFSETS = 0x28;
const OPCODES = 256;
const FUNCTION_HEADS = 257;
const OTHER_SECTIONS = 258;
/** A number's bytes after the first go to the stream this much further on. */
const LATER_BYTES = 259;
const STREAMS = 2 * LATER_BYTES;

const CODE_SECTION = 10;

/** Takes the module's next byte to or from a stream, and returns it. */
type Move = (stream: number, at: number) => number;

/**
 * Says which stream each byte of a module belongs to, judging only by the bytes before it. Splitting and joining
 * therefore agree on any module: an instruction that is misread here costs some compression and nothing else.
 */
function walk(length: number, move: Move): void {
  let at = 0;
  let end = length;
  const byte = (stream: number): number => (at < end ? move(stream, at++) : 0);

  function bytes(stream: number, count: number): void {
    for (let i = 0; i < count; i++) byte(stream);
  }

  function leb128(stream: number): number {
    let value = 0;
    for (let shift = 0, next = 128; next > 127; shift += 7) {
      next = byte(shift > 0 && stream !== OPCODES ? stream + LATER_BYTES : stream);
      value |= (next & 127) << shift;
    }
    return value;
  }

  function memoryOperands(): void {
    // The alignment nearly always follows from the opcode.
    byte(OPCODES);
    leb128(OFFSETS);
  }

  function simdOperands(prefix: number): void {
    const opcode = leb128(OPCODES);
    if (opcode < 12 || (opcode >= 84 && opcode < 94)) memoryOperands();
    if (opcode === 12 || opcode === 13) bytes(prefix, 16);
    if ((opcode >= 21 && opcode < 35) || (opcode >= 84 && opcode < 92)) byte(OPCODES);
  }

  function instruction(): void {
    const opcode = byte(OPCODES);
    const isBlock = opcode >= 0x02 && opcode <= 0x04;
    const isBranchOrCall = opcode === 0x0c || opcode === 0x0d || opcode === 0x10 || opcode === 0x11;
    const isVariableOrInteger = (opcode >= 0x20 && opcode <= 0x26) || (opcode >= 0x3f && opcode <= 0x42);
    if (isBlock || isBranchOrCall || isVariableOrInteger) leb128(opcode);
    else if (opcode >= 0x28 && opcode <= 0x3e) memoryOperands();
    else if (opcode === 0x43 || opcode === 0x44) bytes(opcode, opcode === 0x43 ? 4 : 8);
    else if (opcode === 0x0e) for (let labels = leb128(opcode); labels >= 0 && at < end; labels--) leb128(opcode);
    else if (opcode === 0xfc) byte(OPCODES);
    else if (opcode === 0xfd) simdOperands(opcode);
  }

  function body(): void {
    const size = leb128(FUNCTION_HEADS);
    end = at + size;
    bytes(FUNCTION_HEADS, 2 * leb128(FUNCTION_HEADS));
    while (at < end) instruction();
    end = length;
  }

  bytes(OTHER_SECTIONS, 8);
  while (at < length) {
    const [section, size] = [byte(OTHER_SECTIONS), leb128(OTHER_SECTIONS)];
    if (section !== CODE_SECTION) bytes(OTHER_SECTIONS, size);
    else for (let count = leb128(FUNCTION_HEADS); count > 0; count--) body();
  }
}

/** Where each stream starts in the packed form. */
function starts(packed: ArrayBuffer): Uint32Array {
  let next = 4 * STREAMS;
  return new Uint32Array(packed, 0, STREAMS).map((length) => {
    next += length;
    return next - length;
  });
}

export function splitStreams(wasm: Uint8Array): Uint8Array {
  const packed = new Uint8Array(4 * STREAMS + wasm.length);
  const lengths = new Uint32Array(packed.buffer, 0, STREAMS);
  walk(wasm.length, (stream, at) => {
    lengths[stream]++;
    return wasm[at];
  });
  const next = starts(packed.buffer);
  walk(wasm.length, (stream, at) => {
    packed[next[stream]++] = wasm[at];
    return wasm[at];
  });
  return packed;
}

export function joinStreams(buffer: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const [packed, next] = [new Uint8Array(buffer), starts(buffer)];
  const wasm = new Uint8Array(packed.length - 4 * STREAMS);
  walk(wasm.length, (stream, at) => {
    wasm[at] = packed[next[stream]++];
    return wasm[at];
  });
  return wasm;
}
