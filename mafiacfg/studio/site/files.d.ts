/** Written before `service-worker.js` by the build. */
declare const FILES: Record<string, string>;
declare const STUDIO_ONLY: string[];
