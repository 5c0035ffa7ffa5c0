/** Python did not get the call, so it may be made again. */
export class Unreachable extends Error {}
