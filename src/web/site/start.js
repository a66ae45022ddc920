// Loads the page once the service worker serves it, so that a first visit fetches nothing twice.

import { served } from "./version.js";

document.body.append(Object.assign(document.createElement("progress"), { id: "loading" }));
await served;
// The session's worker starts while the rest loads.
await Promise.all([import("./session.js"), import("./main.js")]);
