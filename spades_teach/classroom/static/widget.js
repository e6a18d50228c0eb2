// The same pages as a notebook widget. Python puts the two modules' addresses in place.

import { withFields } from "./fields.js";
import { mount } from "./table.js";

export default {
  render({ model, el }) {
    mount(el, {
      get: (name) => model.get(name),
      on: (callback) => model.on("change:markup", callback),
      send: withFields(el, (message) => model.send(message)),
    });
  },
};
