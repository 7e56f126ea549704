// What an answer asks the browser to do, apart from showing its view.
/* global decode, saveFile, saveImage */
/* exported focusOn, runEffect */

function focusOn(element, options) {
  if (element?.tabIndex < 0 && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  element?.focus(options);
}

function runEffect(effect, root, model) {
  if (effect.download) saveFile(effect.download, new Blob([decode(effect.base64)], { type: effect.mime }));
  else if (effect.image) saveImage(effect.image, effect.caption, model);
  else if (effect.focus) focusOn(root.querySelector(effect.focus));
}
