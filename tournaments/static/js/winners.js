// Whoever won must have played.
document.addEventListener("change", function (event) {
  const played = event.target.matches("[name=winners]:checked") && event.target.closest("li").querySelector("[name=played]");
  if (played) played.checked = true;
}, true);
