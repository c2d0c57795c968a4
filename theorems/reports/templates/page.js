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

// A formula that is too wide for a phone shrinks a little, before it has to scroll.
function fit() {
  const relations = [...document.querySelectorAll("[open] .relation")];
  for (const each of relations) each.firstElementChild.style.fontSize = "";
  const shares = relations.map((each) => (each.clientWidth < each.scrollWidth ? each.clientWidth / each.scrollWidth : 1));
  relations.forEach((each, i) => {
    if (shares[i] < 1) each.firstElementChild.style.fontSize = `${Math.max(0.68, shares[i] - 0.02)}em`;
  });
}
addEventListener("resize", fit);
for (const claim of claims) claim.querySelector("summary").addEventListener("click", () => requestAnimationFrame(fit));
fit();

// Paper has no way to unfold a claim.
let folded = [];
addEventListener("beforeprint", () => {
  folded = claims.filter((claim) => !claim.open);
  for (const claim of folded) claim.open = true;
});
addEventListener("afterprint", () => {
  for (const claim of folded) claim.open = false;
});
