// Changes the page to match new HTML in place, so that focus, scrolling and transitions survive.

const INPUTS = "input[data-act]:not([type=file]), textarea[data-act], select";
const keyOf = (node) => node.dataset?.key ?? node.dataset?.scope;

function syncAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    const isVisitors = name === "open" || name === "tabindex";
    if (!fresh.hasAttribute(name) && !isVisitors) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphElement(old, fresh, isCurrent) {
  if (old.dataset.plot) {
    if (!fresh.dataset.plot) old.replaceWith(fresh);
    else if (old.dataset.plot !== fresh.dataset.plot) {
      // Plotly keeps its own classes and children here, and redraws them without a flicker.
      for (const { name, value } of fresh.attributes) if (name !== "class") old.setAttribute(name, value);
      old.drawn = false;
    }
    return;
  }
  // A box or menu can differ from its HTML, so only parts without one are skipped.
  if (old.isEqualNode(fresh) && !old.matches(INPUTS) && !old.querySelector(INPUTS)) return;
  const { value, checked } = fresh;
  syncAttributes(old, fresh);
  morph(old, fresh, isCurrent);
  // A frame that answers an older keystroke must not undo a newer one.
  const isInHand = old.unsent && old.matches(":focus, :active");
  if (isCurrent && !isInHand && old.matches(INPUTS)) {
    if (old.value !== value) old.value = value;
    if (old.type === "checkbox") old.checked = checked;
  }
}

function morph(parent, freshParent, isCurrent) {
  let old = parent.firstChild;
  for (const fresh of [...freshParent.childNodes]) {
    const fits = (node) => node.nodeName === fresh.nodeName && keyOf(node) === keyOf(fresh);
    let match = old;
    while (match && keyOf(fresh) !== undefined && !fits(match)) match = match.nextSibling;
    if (!match || !fits(match)) {
      parent.insertBefore(fresh, old);
      if (old && keyOf(old) === undefined && keyOf(fresh) === undefined) {
        old.remove();
        old = fresh.nextSibling;
      }
      continue;
    }
    while (old !== match) {
      old = old.nextSibling;
      old.previousSibling.remove();
    }
    old = match.nextSibling;
    if (fresh.nodeType === Node.ELEMENT_NODE) morphElement(match, fresh, isCurrent);
    else if (match.nodeValue !== fresh.nodeValue) match.nodeValue = fresh.nodeValue;
  }
  while (old) {
    const next = old.nextSibling;
    old.remove();
    old = next;
  }
}
