import { parseKeyBlob, parseKeyLine, type KeyFault, type SshKey } from './ssh-key.js';
import { WireReader } from './wire.js';

/** A key of a file, or why what stands at that line is none. */
export interface ListedKey {
  line: number;
  key: SshKey | KeyFault;
}

const PRIVATE_MAGIC = 'openssh-key-v1\0';

/** The keys of a .pub file, of a list such as GitHub's USER.keys, or of an RFC 4716 export. */
export function listKeys(text: string): ListedKey[] {
  const keys: ListedKey[] = [];
  let block: { line: number; rows: string[] } | undefined;
  for (const [index, row] of text.split(/\r\n?|\n/).entries()) {
    const [line, content] = [index + 1, row.trim()];
    if (content === '---- BEGIN SSH2 PUBLIC KEY ----') block = { line, rows: [] };
    else if (block && content === '---- END SSH2 PUBLIC KEY ----') {
      keys.push({ line: block.line, key: parseExported(block.rows) });
      block = undefined;
    } else if (block) block.rows.push(content);
    else if (content !== '' && !content.startsWith('#')) keys.push({ line, key: parseKeyLine(content) });
  }
  return block ? [...keys, { line: block.line, key: 'is cut short' }] : keys;
}

// A header has a colon, and goes on in the next line if it ends in a backslash.
function parseExported(rows: string[]): SshKey | KeyFault {
  const body = rows.filter((row, index) => !row.includes(':') && !rows[index - 1]?.endsWith('\\'));
  return parseKeyBlob(Buffer.from(body.join(''), 'base64'));
}

/** OpenSSH's own format holds the public half in the clear (PROTOCOL.key), so no passphrase is needed. */
export function publicHalf(privateText: string): SshKey | KeyFault | undefined {
  const reader = new WireReader(unarmour(privateText));
  if (reader.bytes(PRIVATE_MAGIC.length).toString('latin1') !== PRIVATE_MAGIC) return undefined;
  // The cipher, the key derivation and its options, and the number of keys.
  for (let field = 0; field < 3; field++) reader.string();
  reader.uint32();
  return parseKeyBlob(reader.string());
}

export function unarmour(text: string): Buffer {
  return Buffer.from(text.replace(/-----[A-Z ]+-----/g, ''), 'base64');
}
