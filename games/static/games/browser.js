// Gives a browser that lacks :has() or <dialog> the legacy styles and the polyfills, and tells one
// that is older still. It runs before anything is drawn, and in syntax that any browser can read.
(function () {
  var polyfills = document.currentScript.getAttribute("data-polyfills").split(/\s+/);
  if (window.HTMLDialogElement && window.CSS && CSS.supports("selector(:has(a))")) return;

  // Written, not appended, so that the page waits for them as it would for its own.
  [].forEach.call(document.querySelectorAll('link[rel="stylesheet"][href*="/static/games/"]'), function (link) {
    document.write('<link rel="stylesheet" href="' + link.href.replace("/static/games/", "/static/legacy/") + '">');
    link.parentNode.removeChild(link);
  });
  polyfills.forEach(function (address) {
    var isSheet = /\.css$/.test(address);
    document.write(isSheet ? '<link rel="stylesheet" href="' + address + '">' : '<script src="' + address + '"></script>');
  });

  // RelativeTimeFormat came with iOS 14. Before Chromium 80, polyfills.js is a syntax error.
  var tooOld = !(window.Intl && Intl.RelativeTimeFormat);
  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError && /polyfills\.js$/.test(event.filename)) tooOld = true;
  });
  document.addEventListener("DOMContentLoaded", function () {
    document.getElementById("too-old").hidden = !tooOld;
  });
})();
