import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ADVISORIES } from '../../model/layout.js';
import { parsePurl } from '../../model/package-url.js';
import { quote } from '../../model/text.js';
import { folderWith, type ReadyMade, type ToolInput } from './ready-made.js';

const LOCK_FILES = { go: ['go.mod'], node: ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock'] };

// Later releases skip the standard library by default, and look for the database elsewhere.
const VERSION = `
  version=$(osv-scanner --version) && set -- $version && echo osv-scanner $3 || exit
  case $3 in 2.2.*) ;; *) echo 'This entry supports osv-scanner 2.2.'; exit 1 ;; esac
  if command -v go > /dev/null; then cd / && go env GOVERSION; fi`;

// Its call analysis starts go, which must fetch nothing either.
const OFFLINE = { GOPROXY: 'off', GONOPROXY: 'none', GOSUMDB: 'off', GOTOOLCHAIN: 'local' };

/** It analyzes calls in Go. In Node it only matches versions, which its reader takes for no verdict. */
export const osvScanner: ReadyMade = {
  entry: {
    languages: Object.keys(LOCK_FILES),
    format: 'osv-scanner',
    exitCodes: [0, 1],
    version: VERSION,
    command:
      'osv-scanner scan source --offline --call-analysis=go --all-vulns --format json --config "${REACH_CONFIG:?}" --lockfile ":$REACH_LOCK_FILE" > "$REACH_OUTPUT"',
  },
  installing: `Put osv-scanner 2.2 on the PATH, as with ${quote('go install github.com/google/osv-scanner/v2/cmd/osv-scanner@v2.2.2')}.`,
  launch(subject) {
    const { sampleDir, language } = subject;
    const names = language === 'go' ? LOCK_FILES.go : LOCK_FILES.node;
    const [lockFile] = names.flatMap((name) => {
      const folder = folderWith(sampleDir, name);
      return folder === undefined ? [] : join(folder, name);
    });
    if (lockFile === undefined) {
      return {
        cause: `would see no dependency, since the sample's artifacts have no ${names.map(quote).join(' or ')}`,
        fix: `Give the sample its program with ${quote('reach-groundtruth update --program')}.`,
      };
    }
    const advisories = join(sampleDir, ADVISORIES);
    if (!existsSync(advisories)) {
      return {
        cause: `has no database, since the sample has no folder ${quote(ADVISORIES)}`,
        fix: `Put the OSV file of each of its vulnerabilities into that folder, and run ${quote('reach-groundtruth update')}.`,
      };
    }
    const own = join(sampleDir, '..', 'scanner');
    writeDatabase(advisories, join(own, 'osv-scanner', language === 'go' ? 'Go' : 'npm'));
    writeFileSync(join(own, 'config.toml'), configOf(subject));
    return {
      variables: {
        ...OFFLINE,
        OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY: own,
        REACH_CONFIG: join(own, 'config.toml'),
        REACH_LOCK_FILE: lockFile,
      },
    };
  },
};

function writeDatabase(advisories: string, folder: string): void {
  const names = readdirSync(advisories).filter((name) => name.endsWith('.json'));
  const files = names.map((name) => [name, readFileSync(join(advisories, name))] as const);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'all.zip'), zipSync(Object.fromEntries(files), { level: 0 }));
}

/** It would guess the standard library's version from go.mod, which states only the least. */
function configOf({ request }: ToolInput): string {
  const packages = [...request.vulnerabilities, ...request.targets].map(({ purl = '' }) => parsePurl(purl));
  const version = packages.find(({ type, name }) => type === 'golang' && name === 'stdlib')?.version;
  return version ? `GoVersionOverride = ${JSON.stringify(version.replace(/^(v|go)/, ''))}\n` : '';
}
