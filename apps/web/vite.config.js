import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

/** zod tries eval as it loads, which the content security policy refuses. */
const withoutZod = {
  name: "without-zod",
  enforce: "pre",
  resolveId(source, importer) {
    if (source === "zod") this.error(`${importer} brings zod into the page. Import only types from model/api.`);
  },
};

export default defineConfig({
  plugins: [react(), withoutZod],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
