const claims = [...document.querySelectorAll(".claim")];
const buttons = [...document.querySelectorAll("[data-filter]")];
const search = document.querySelector("input[type=search]");
let verdict = "";

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const claim of claims) {
    const text = claim.textContent.toLowerCase();
    const wanted = !verdict || claim.dataset.verdict === verdict;
    claim.hidden = !(wanted && words.every((word) => text.includes(word)));
  }
  for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.filter === verdict);
  document.getElementById("none").hidden = claims.some((claim) => !claim.hidden);
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    verdict = verdict === button.dataset.filter ? "" : button.dataset.filter;
    filter();
  });
}
search.addEventListener("input", filter);

// Paper has no way to unfold a claim.
let folded = [];
addEventListener("beforeprint", () => {
  folded = claims.filter((claim) => !claim.open);
  for (const claim of folded) claim.open = true;
});
addEventListener("afterprint", () => {
  for (const claim of folded) claim.open = false;
});
