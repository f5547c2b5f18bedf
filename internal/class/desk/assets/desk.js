"use strict";

const mark = document.querySelector("#mark");
const fields = mark ? [mark.elements.score, mark.elements.comment] : [];
let sending = false, leaving = false;

// What was saved is told on the page that follows.
const banner = document.querySelector("#status");
if (banner) banner.textContent = sessionStorage.getItem("status") ?? "";
sessionStorage.removeItem("status");

fields[0]?.focus();
fields[0]?.select();

const isEdited = () => fields.some(field => field.value !== field.defaultValue);

addEventListener("beforeunload", event => {
  if (isEdited() && !leaving) event.preventDefault();
});

// A page that the Back button brings out of the browser's memory would show old marks.
addEventListener("pageshow", event => {
  if (event.persisted) location.reload();
});

async function send(form) {
  try {
    const response = await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
    return await response.json();
  } catch {
    return { message: 'This may not be saved: the desk does not answer. Start "run review" again, and look there.' };
  }
}

async function submit(event) {
  event.preventDefault();
  if (sending) return;
  const form = event.target, outcome = form.querySelector(".outcome");
  for (const fault of form.querySelectorAll(".fault")) fault.textContent = "";
  for (const field of fields) field.removeAttribute("aria-invalid");
  banner.textContent = "";
  // What is typed while the answer is on its way would be lost with this page.
  const lock = locked => {
    sending = locked;
    form.setAttribute("aria-busy", locked);
    for (const field of fields) field.readOnly = locked;
  };
  lock(true);
  const reply = await send(form);
  if (reply.next) {
    sessionStorage.setItem("status", reply.message);
    if (form === mark) leaving = true;
    else lock(false);
    location.assign(reply.next);
    return;
  }
  lock(false);
  if (reply.seen) form.elements.seen.value = reply.seen;
  (reply.field ? form.querySelector(`#${reply.field}-fault`) : outcome).textContent = reply.message;
  form.elements[reply.field]?.setAttribute("aria-invalid", "true");
  form.elements[reply.field]?.focus();
}
document.addEventListener("submit", submit);

// An earlier comment is added to what is there. A mark in dispute takes its place.
mark?.addEventListener("click", event => {
  const offer = event.target.closest("[data-comment]")?.dataset;
  if (!offer || sending) return;
  const [score, comment] = fields;
  if ("replaces" in offer) score.value = comment.value = "";
  score.value ||= offer.score;
  if (!comment.value.includes(offer.comment)) comment.value = `${comment.value}\n${offer.comment}`.trim();
  score.focus();
});

document.addEventListener("keydown", event => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && mark) {
    event.preventDefault();
    mark.requestSubmit();
    return;
  }
  // No score starts with j or k, so they also work in that field until something is typed.
  const isTyping = event.target.matches("textarea, select") || event.target === fields[0] && isEdited();
  const letters = isTyping ? {} : { j: "next", k: "prev" };
  const way = (event.altKey ? { ArrowDown: "next", ArrowUp: "prev" } : letters)[event.key];
  if (way && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    document.querySelector(`a[rel=${way}]`)?.click();
  }
});
