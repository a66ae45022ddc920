// The service worker, which keeps one whole version of the site, and the step to the next version.

const RELOADED = "pentad reloaded";
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @param {ServiceWorker} worker @param {ServiceWorkerState} state or else its failure */
const reaches = (worker, state) =>
  new Promise((resolve) => {
    const check = () => [state, "redundant"].includes(worker.state) && resolve(worker.state);
    worker.addEventListener("statechange", check);
    check();
  });

/** Only a secure address has one. Elsewhere the site works while it is online. */
const registered = Promise.resolve(workers?.register("service-worker.js")).catch(() => undefined);

/** A page must not go on with another version's files. Its work is stored already. */
const followVersion = () => workers?.addEventListener("controllerchange", () => location.reload());

async function serve() {
  const hasReloaded = sessionStorage.getItem(RELOADED);
  sessionStorage.removeItem(RELOADED);
  if (workers?.controller) return followVersion();
  const registration = await registered;
  if (registration?.active?.state === "activated" && !workers?.controller && !hasReloaded) {
    // A forced reload takes the page from the network, but its workers from the kept version.
    sessionStorage.setItem(RELOADED, "yes");
    location.reload();
    await new Promise(() => {});
  }
  const first = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (first) await reaches(first, "activated");
  if (first && workers?.controller) followVersion();
}

/** From then on all files come through the service worker, if there is one. */
export const served = serve().catch(console.error);

/** Whether the site is kept for offline use. */
export const isKept = () => Boolean(workers?.controller);

/** @param {(accept: () => void) => void} offer is called once a new version is kept whole */
export async function onNewVersion(offer) {
  await served;
  const registration = await workers?.getRegistration();
  if (!registration?.active) return;
  const check = async () => {
    if (registration.installing) await reaches(registration.installing, "installed");
    if (registration.waiting) offer(() => registration.waiting?.postMessage("take over"));
  };
  registration.onupdatefound = check;
  check();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
