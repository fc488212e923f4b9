import { matchedCharacters, type Sought } from "./matches.ts";

addEventListener("message", ({ data }: MessageEvent<{ message: string; sought: Sought }>) =>
  postMessage(matchedCharacters(data.message, data.sought)),
);
