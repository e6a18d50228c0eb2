// Shows markup made in Python, animates its changes, and reports clicks. It knows no rules.
//
//   data-do     the word sent when the element is clicked
//   data-keys   keys that click it, separated by spaces
//   data-repeat a quick second click counts too
//   data-first  where the keyboard's focus goes when its own element has gone
//   data-key    the same element from one markup to the next; an .sp-piece glides
//   data-goes   the style that a clicked .sp-piece takes at once, ahead of Python's answer
//   data-from   the offset from which a new .sp-piece glides in

const GLIDE = { duration: 280, easing: "cubic-bezier(.2, .7, .3, 1)" };
const PATIENCE = 2000; // ms before a piece that went ahead, and got no answer, comes back
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const CALM = matchMedia("(prefers-reduced-motion: reduce)");

// Patching is most of a click's time, so it keeps clear of the DOM's slow `dataset` and `attributes`.
const keyOf = (node) => node.getAttribute?.("data-key");

function childrenOf(parent) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

// Changes the children of `old` into those of `fresh`, keeping every node that it can.
function patch(old, fresh) {
  const wanted = childrenOf(fresh);
  const keys = wanted.map(keyOf);
  const keyed = new Map();
  const plain = [];
  for (const node of childrenOf(old)) {
    const key = keyOf(node);
    if (!key) plain.push(node);
    else if (keys.includes(key)) keyed.set(key, node);
    else node.remove();
  }
  let last; // The latest node to be put in its place.
  const next = () => (last ? last.nextSibling : old.firstChild);
  wanted.forEach((want, place) => {
    let node = keys[place] ? keyed.get(keys[place]) : plain.shift();
    keyed.delete(keys[place]);
    if (node?.nodeName !== want.nodeName) {
      node?.remove();
      node = want;
    } else if (!node.isEqualNode(want)) {
      update(node, want);
    }
    if (next() !== node) old.insertBefore(node, next());
    last = node;
  });
  while (next()) next().remove();
}

function update(node, want) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.data = want.data;
    return;
  }
  for (const name of node.getAttributeNames()) if (!want.hasAttribute(name)) node.removeAttribute(name);
  for (const name of want.getAttributeNames()) {
    const value = want.getAttribute(name);
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patch(node, want);
}

// Runs `change`, and has each piece glide from where it was.
function gliding(root, fresh, change) {
  if (!root.firstChild || CALM.matches) return change();
  const pieces = (within) => [...within.querySelectorAll(".sp-piece")];
  const places = new Map(pieces(fresh).map((piece) => [keyOf(piece), piece.getAttribute("style")]));
  const known = new Set(pieces(root));
  const moving = [...known]
    .filter((piece) => places.has(keyOf(piece)) && places.get(keyOf(piece)) !== piece.getAttribute("style"))
    .map((piece) => {
      const { transform, opacity } = getComputedStyle(piece);
      return [piece, { transform, opacity, offset: 0 }];
    });
  change();
  for (const [piece, from] of moving) {
    const swept = piece.classList.contains("sp-swept");
    if (swept) piece.animate([from, { opacity: from.opacity, offset: 0.7 }], { duration: 420, easing: "ease-in" });
    else piece.animate([{ transform: from.transform, offset: 0 }], GLIDE);
  }
  for (const piece of pieces(root)) {
    if (!known.has(piece)) piece.animate([{ translate: piece.dataset.from ?? "0px 24px", opacity: 0, offset: 0 }], GLIDE);
  }
}

// Shapes go into the page once: a second copy would have every card on it drawn again.
function share(shapes) {
  if ([...document.querySelectorAll("body > .sp-shapes")].some((each) => each.shapes === shapes)) return;
  document.body.insertAdjacentHTML("beforeend", `<svg class="sp-shapes" width="0" height="0" aria-hidden="true">${shapes}</svg>`);
  document.body.lastChild.shapes = shapes;
}

// `host` has get(name) for "markup" and "shapes", on(callback) for new markup, and send(message).
export function mount(element, host) {
  share(host.get("shapes") ?? "");
  element.innerHTML = '<div class="sp-root" tabindex="-1" data-lm-suppress-shortcuts></div>';
  const root = element.lastChild;
  const template = document.createElement("template");
  const usable = (selector) => [...root.querySelectorAll(selector)].filter((each) => !each.disabled);
  let byKeyboard = false;
  let ahead; // The timer of a piece that has gone ahead.

  function press(target) {
    host.send({ do: target.dataset.do });
    if (!target.dataset.goes || ahead) return;
    const { transform } = getComputedStyle(target);
    target.setAttribute("style", target.dataset.goes);
    if (!CALM.matches) target.animate([{ transform, offset: 0 }], GLIDE);
    ahead = setTimeout(show, PATIENCE);
  }

  function show() {
    ahead = clearTimeout(ahead);
    const had = document.activeElement;
    const [hadFocus, word] = [root.contains(had), had?.dataset.do];
    template.innerHTML = host.get("markup");
    gliding(root, template.content, () => patch(root, template.content));
    if (!hadFocus) return;
    // The browser is about to drop the focus of a disabled button, and Jupyter would get the keys.
    const lost = !root.contains(document.activeElement) || document.activeElement.disabled;
    const stale = had === root || had.dataset.do !== word;
    const first = usable(".sp-panel [data-first]")[0] ?? usable(".sp-panel")[0] ?? usable("[data-first]")[0];
    if (byKeyboard && first && (lost || stale)) first.focus({ preventScroll: true });
    else if (lost) root.focus({ preventScroll: true });
  }

  root.addEventListener("click", (event) => {
    const target = event.target.closest("[data-do]");
    // After a first click the next card slides under the pointer, so a second must not count.
    if (!target || (event.detail >= 2 && !("repeat" in target.dataset))) return;
    byKeyboard = event.detail === 0;
    press(target);
  });

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
    if (event.key === "Enter" && event.shiftKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const pressed = key === "Enter" || key === " "
      ? event.target.closest("[data-do]")
      : usable("[data-keys]").find((each) => each.dataset.keys.split(" ").includes(key));
    if (pressed) {
      byKeyboard = true;
      if (!event.repeat) press(pressed);
    } else if (key in ARROWS) {
      const stops = usable("[data-do]:not([hidden])");
      const from = stops.indexOf(event.target);
      const inside = stops.find((stop) => event.target.contains(stop));
      (from < 0 ? inside : stops.at((from + ARROWS[key]) % stops.length))?.focus();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });

  host.on(show);
  show();
}

export default {
  render({ model, el }) {
    const view = Math.random().toString(36);
    mount(el, {
      get: (name) => model.get(name),
      on: (callback) => model.on("change:markup", callback),
      send: (message) => model.send(message),
    });
    model.send({ opened: view });
    return () => model.send({ closed: view });
  },
};
