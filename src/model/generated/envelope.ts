// Generated from schema/envelope.schema.json by `npm run generate`.

/**
 * base64 text
 */
export type Base64 = string;

/**
 * A signature file: a DSSE envelope whose payload is a statement and whose signatures are SSHSIG blobs.
 */
export interface Envelope {
  payloadType: 'application/vnd.in-toto+json';
  payload: Base64;
  /**
   * @minItems 1
   * @maxItems 16
   */
  signatures: {
    keyid?: string;
    sig: Base64;
  }[];
}
