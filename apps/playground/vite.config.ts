import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { loadLater } from "./load-later.ts";

export default defineConfig({
  // Relative, so that the built page works from any folder of any server.
  base: "./",
  plugins: [react()],
  // Only a module worker can load the tokenizer and the other syntaxes later.
  worker: { format: "es", plugins: () => [loadLater()] },
  // The size of the tokenizer, which no first visit loads.
  build: { chunkSizeWarningLimit: 3000 },
  resolve: { conditions: ["cuecard-source", ...defaultClientConditions] },
});
