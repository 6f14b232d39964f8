import type { PackageURL } from 'packageurl-js';

export function fromString(purl: string): PackageURL;
