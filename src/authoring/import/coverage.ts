export { readCoverage, type Coverage, type CoverageOptions } from '../../program/coverage/read.js';
