// Reloads only when the server can answer. Otherwise the browser might show its own error page.

const RETRY_MS = 2000;
const PATIENCE_MS = 10_000;
const TOO_MANY_REQUESTS = 429;

let waiting = false;

/** Whether this address would load. */
export function isReachable() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(location.href, {
    method: "HEAD",
    cache: "no-store",
    redirect: "manual",
    signal,
  }).then(
    ({ status }) => status < 500 && status !== TOO_MANY_REQUESTS,
    () => false,
  );
}

export async function reloadWhenReachable() {
  if (waiting) return;
  waiting = true;
  // The jitter keeps a server's players from all coming back in the same instant.
  while (!(await isReachable()))
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
  waiting = false;
  location.reload();
}
