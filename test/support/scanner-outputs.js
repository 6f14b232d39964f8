// Builders of each scanner's output, with the fields that its source or specification gives it.

export function govulncheckOutput(messages, config = {}) {
  const first = {
    config: { protocol_version: 'v1.0.0', scanner_name: 'govulncheck', scan_level: 'symbol', ...config },
  };
  return [first, ...messages].map((message) => `${JSON.stringify(message, null, 2)}\n`).join('');
}

export function osvScannerOutput(groups, vulnerabilities = []) {
  const packages = [{ package: { name: 'example.com/lib', ecosystem: 'Go' }, vulnerabilities, groups }];
  return {
    results: groups.length === 0 ? [] : [{ source: { path: 'go.mod', type: 'lockfile' }, packages }],
    experimental_config: { licenses: { summary: false, allowlist: null } },
  };
}

export function openVexOutput(statements) {
  return { '@context': 'https://openvex.dev/ns/v0.2.0', timestamp: '2030-01-02T00:00:00Z', statements };
}

export function cycloneDxOutput(vulnerabilities) {
  return { bomFormat: 'CycloneDX', specVersion: '1.6', components: [], vulnerabilities };
}

export function semgrepOutput(results, rest = {}) {
  return { version: '1.100.0', results, errors: [], paths: { scanned: ['app.js'] }, ...rest };
}

export function snykOutput(vulnerabilities, rest = {}) {
  return { vulnerabilities, ok: vulnerabilities.length === 0, dependencyCount: 1, ...rest };
}
