// Brings the book's drills to life with no kernel: Python worked out every page when it was built.

import { mount } from "./table.js";

for (const element of document.querySelectorAll("[data-sp-pages]")) {
  const packed = Uint8Array.from(atob(element.dataset.spPages), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { shapes, markups, states } = await new Response(unpacked).json();
  let [markup, links] = states[0];
  let show;
  mount(element, {
    get: (name) => (name === "shapes" ? shapes : markups[markup]),
    on: (callback) => (show = callback),
    send(message) {
      [markup, links] = states[links[message.do]];
      show();
    },
  });
}
