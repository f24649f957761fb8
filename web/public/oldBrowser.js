// In the oldest syntax, since it is for browsers that cannot run the app.
/* global window, document, CSS */
if (!(
  window.CSS &&
  CSS.supports("color", "color-mix(in srgb, red, blue)") &&
  [].toSorted &&
  window.HTMLDialogElement
)) {
  document.getElementById("app").outerHTML =
    '<p role="alert" style="margin:2em">This browser is too old for Roundkeeper. It needs Safari or iOS 16.4, Chrome 111 or Firefox 115, or newer.</p>' +
    '<p lang="nl" style="margin:2em">Deze browser is te oud voor Roundkeeper. Nodig is Safari of iOS 16.4, Chrome 111 of Firefox 115, of nieuwer.</p>';
}
