/**
 * an id on one line, such as sample:go:template-execute:001
 */
export type SampleId = string;
/**
 * a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00
 */
export type Timestamp = string;
/**
 * a language name in lower-case letters, such as java, native, node, go or polyglot
 */
export type Language = string;
/**
 * a shell command, such as npm ci --ignore-scripts
 */
export type ShellCommand = string;
/**
 * a package URL such as pkg:npm/lodash@4.17.20
 */
export type Purl = string;
/**
 * manifest.json: what a sample is and where it came from.
 */
export interface Manifest {
    $schema?: string;
    sampleId: SampleId;
    /**
     * a semantic version such as 1.0.0
     */
    version: string;
    createdAt: Timestamp;
    language: Language;
    /**
     * positive: some target is reachable.
     * negative: none is.
     * contested: static and runtime evidence conflict, so a third person reviews it for security.
     */
    category: 'positive' | 'negative' | 'contested';
    /**
     * The kind of case. The first four are positive, the next four negative, the last three contested.
     */
    subcategory?: 'direct-call' | 'transitive' | 'runtime-observed' | 'init-array' | 'dead-code' | 'conditional-unreachable' | 'test-only' | 'deprecated-api' | 'static-reach-runtime-miss' | 'static-miss-runtime-hit' | 'version-mismatch';
    /**
     * a sentence on what the sample shows and how it was made
     */
    description: string;
    /**
     * Where the program came from, and what built it.
     */
    source?: {
        repository?: string;
        commit?: string;
        buildToolchain?: string;
    };
    program?: Program;
    /**
     * The advisories that the sample is about. Gate tests name them by vulnId.
     */
    vulnerabilities: {
        /**
         * an advisory id such as CVE-2021-23337
         */
        vulnId: string;
        purl?: Purl;
        /**
         * The vulnerable function: the name or the id of a target.
         */
        affectedSymbol?: string;
        /**
         * Other ids of the same vulnerability, by which a scanner may know it.
         */
        aliases?: string[];
    }[];
    /**
     * Files of the sample, with their hashes. `update` keeps the hashes right.
     */
    artifacts?: {
        /**
         * a path inside the sample, such as artifacts/app.jar
         */
        path: string;
        /**
         * sha256: followed by the file's SHA-256 in hexadecimal
         */
        hash: string;
        /**
         * A media type, such as application/java-archive.
         */
        type?: string;
    }[];
}
/**
 * How to prepare and run the program in artifacts/. Commands run in a shell, in a fresh copy of that folder.
 */
export interface Program {
    /**
     * a path inside the prepared program, such as bin/cli.js
     */
    entry?: string;
    prepare?: ShellCommand;
    /**
     * Commands that run the prepared program and leave coverage in the folder REACH_COVERAGE.
     *
     * @maxItems 100
     */
    runs?: ShellCommand[];
}
