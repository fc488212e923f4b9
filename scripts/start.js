// npm start. Its arguments go to `klogline serve`, as in `npm start -- --port 8080`.
import { build, install } from "./toolchain.js";

install({ native: true });
build();
// In this process, so that signals reach the server.
process.argv.splice(2, 0, "serve");
await import("../dist/klogline.js");
