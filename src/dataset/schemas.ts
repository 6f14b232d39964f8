import truthDefinition from '../../schema/ground-truth.schema.json';
import manifestDefinition from '../../schema/manifest.schema.json';
import { Schema } from '../json/schema.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';

export const manifestSchema = new Schema<Manifest>(manifestDefinition);
export const truthSchema = new Schema<GroundTruth>(truthDefinition);
