/** What `tablekit site` writes to `build.js`. */
export const BUILD: {
  /** The runtime's folder, from the site's root. */
  runtime: string;
  abi: string;
  /** The size of the downloads that the progress bar follows. */
  bytes: number;
  environment: Record<string, string>;
  /** The answer to `GET games`. */
  games: unknown[];
};

declare global {
  /** What it writes at the top of `service-worker.js`. */
  const SITE: { files: string[]; documents: Record<string, string>; policy: string };
}
