// The one script that is not compressed. It unpacks the bundle of main.tsx, and runs it.

import { unpack } from "./unpack";

const textContent = await unpack("main").text();
document.head.append(
  Object.assign(document.createElement("script"), { type: "module", textContent }),
);
