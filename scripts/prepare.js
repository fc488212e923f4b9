// npm runs this for `npm pack` and for an install from git, which both need dist/.
import { build, install } from "./toolchain.js";

// pnpm runs it too, after the very install that it starts.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  install({ native: false });
  build();
}
