/** Reads the SSH wire format (RFC 4251). Past the end it gives empty values, and `finished` turns false. */
export class WireReader {
  private at = 0;
  private overrun = false;

  constructor(private readonly source: Buffer) {}

  bytes(length: number): Buffer {
    if (length > this.source.length - this.at) this.overrun = true;
    return this.overrun ? Buffer.alloc(0) : this.source.subarray(this.at, (this.at += length));
  }

  uint32(): number {
    const bytes = this.bytes(4);
    return this.overrun ? 0 : bytes.readUInt32BE();
  }

  string(): Buffer {
    return this.bytes(this.uint32());
  }

  text(): string {
    return this.string().toString('latin1');
  }

  /** A positive number, without leading zeros. */
  mpint(): Buffer {
    const bytes = this.string();
    if ((bytes[0] ?? 0) & 0x80) this.overrun = true;
    const first = bytes.findIndex((byte) => byte !== 0);
    return first === -1 ? Buffer.alloc(0) : bytes.subarray(first);
  }

  /** Everything was read, and nothing more. */
  get finished(): boolean {
    return !this.overrun && this.at === this.source.length;
  }
}

export function wireString(value: string | Buffer): Buffer {
  const bytes = Buffer.from(value);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

export function padStart(bytes: Buffer, length: number): Buffer {
  return Buffer.concat([Buffer.alloc(Math.max(0, length - bytes.length)), bytes]);
}
