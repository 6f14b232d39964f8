import type { Format } from '../format.js';
import { readCycloneDx } from './cyclonedx.js';
import { readGovulncheck } from './govulncheck.js';
import { readOpenVex } from './openvex.js';
import { readOsvScanner } from './osv-scanner.js';
import { readSemgrep } from './semgrep.js';
import { readSnyk } from './snyk.js';

export const FINDINGS_READERS = {
  govulncheck: readGovulncheck,
  'osv-scanner': readOsvScanner,
  openvex: readOpenVex,
  cyclonedx: readCycloneDx,
  semgrep: readSemgrep,
  snyk: readSnyk,
} satisfies Record<string, Format>;
