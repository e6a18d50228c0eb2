// Adds forms to table.js: each click goes to Python with the values of the fields around it.
//
//   data-change  the word sent when a field changes

const LARGEST_FILE = 200_003; // Just past a roster's limit, so that Python can say so.

export function withFields(element, send) {
  function values() {
    const fields = {};
    for (const { name, type, value, checked } of element.querySelectorAll("[name]")) {
      if (type === "checkbox") fields[name] = `${fields[name] ?? ""} ${checked ? value : ""}`;
      else if (type !== "file") fields[name] = value;
    }
    return fields;
  }

  element.addEventListener("submit", (event) => event.preventDefault());
  // In JupyterLab, Enter does not submit a form by itself.
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input:not([type=file])")) return;
    event.preventDefault();
    event.target.form?.querySelector("button").click();
  });
  element.addEventListener("change", async ({ target }) => {
    if (!target.dataset.change) return;
    const fields = values();
    if (target.files?.length) {
      const bytes = new Uint8Array(await target.files[0].slice(0, LARGEST_FILE).arrayBuffer());
      fields[target.name] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      target.value = "";
    }
    send({ do: target.dataset.change, fields });
  });
  return (message) => send({ ...message, fields: values() });
}
