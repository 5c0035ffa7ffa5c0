// What the browser and `app.py` say to each other.

export type KeyPath = (string | number)[];
export type Args = Record<string, unknown>;

export interface Problem {
  severity: "error" | "warning" | "note";
  message: string;
  /** With any advice on what to type in the YAML. */
  inFull: string;
  path: KeyPath;
  /** In the design's own file; 0 if the problem lies in another. */
  line: number;
  column: number;
  length: number;
  place: string;
  href: string;
  /** What the header calls it, if not by its severity. */
  kind?: string;
  buttons?: { words: string; call: string; args: Args }[];
}

export interface Progress {
  fraction: number | null;
  label: string;
  partial?: unknown;
}

/** A field's value on its way to Python. */
export interface Typed {
  call?: string;
  args?: Args;
  key?: string;
}

export interface Job {
  status: "running" | "done" | "cancelled" | "failed";
  args: Args;
  /** The fingerprint of the design that it ran on. */
  fingerprint: string;
  result?: unknown;
  error?: string;
  /** The runs before it that left a result, the latest first. */
  earlier?: Job[];
}

export interface Call {
  call?: string;
  args?: Args;
  screen?: string;
  params?: Record<string, string>;
  name?: string;
  text?: string;
  /** The other designs, where there is no folder to read them from. */
  files?: Record<string, string>;
  state?: Record<string, unknown>;
  tab?: Record<string, unknown>;
  jobs?: Record<string, Job>;
  languages?: readonly string[];
  site?: string;
}

export interface Reply {
  text?: string;
  state?: Record<string, unknown>;
  tab?: Record<string, unknown>;
  html?: string;
  title?: string;
  fingerprint?: string;
  problems?: Problem[];
  /** How far the search for holes is, and the arguments of one that should run now. */
  search?: { status: "brief" | "long" | "complete" | "partial" | "failed"; due: Args | null };
  go?: string;
  notice?: string;
  /** The notice offers to put the state back as it was. */
  undoable?: boolean;
  error?: string;
  download?: { name: string; base64: string };
  // biome-ignore lint/suspicious/noExplicitAny: each call has a result of its own
  result?: any;
}

/** Where Python runs. A call that does not reach it fails with `Unreachable`. */
export interface Backend {
  /** `slow` calls have a lane of their own, so that typesetting never holds up an edit. */
  ask(call: Call, slow?: boolean): Promise<Reply>;
  run(call: Call, report: (progress: Progress) => void, signal: AbortSignal): Promise<Reply>;
}

export interface Stored {
  text: string | null;
  /** Changes when a file that the design may build on does. */
  neighbours: string;
}

/** Where designs are kept. */
export interface Store {
  list(): Promise<{ name: string; changed: number }[]>;
  read(name: string): Promise<Stored>;
  /** Writes only if the file still holds `base` (null: does not exist), and says whether it did. */
  write(name: string, text: string, base: string | null): Promise<boolean>;
  others(name: string): Promise<Record<string, string>>;
}
