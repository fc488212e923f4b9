// Workers and the command run from dist/, so the server's tests start from a fresh build.
export { buildServer as setup } from "../../../../scripts/build.js";
