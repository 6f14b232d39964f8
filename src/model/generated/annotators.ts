// Generated from schema/annotators.schema.json by `npm run generate`.

export type Role = 'annotator' | 'security';

/**
 * annotators.json: the people whose signatures count.
 */
export interface Annotators {
  $schema?: string;
  /**
   * Raised with every change to this file.
   */
  version: number;
  /**
   * A new or changed label needs the opinions of two people, given before they see it.
   */
  blind?: boolean;
  annotators: {
    /**
     * a name on one line, such as a GitHub login
     */
    name: string;
    keys: string[];
    roles?: Role[];
    retiredKeys?: string[];
    retiredRoles?: Role[];
  }[];
}
