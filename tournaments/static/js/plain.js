// A tablet too old for table/main.js keeps the plain forms. This loads its screen again when there
// is news, such as the start of play, unless the host is in the middle of something.
(function () {
  "use strict";
  var busy = false;

  // From the first, since on slow Wi-Fi a host can tap before the page has finished loading.
  ["change", "submit"].forEach(function (name) {
    document.addEventListener(name, function () {
      busy = true;
    });
  });

  window.addEventListener("load", function () {
    var data = document.getElementById("table-data");
    if (!data || document.querySelector("html.scripted, [data-back]")) return;
    var table = JSON.parse(data.getAttribute("data-json"));
    var home = "/table/" + table.table + "/";

    poll(
      function () {
        return home + "?since=" + table.stamp;
      },
      function (reply) {
        var news = reply.status === 200 && reply.responseText.indexOf('id="table-data"') >= 0;
        if (reply.status === 403 || (news && !busy)) location.replace(home);
      }
    );
  });
})();
