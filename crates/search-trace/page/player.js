// Step, play and scrub, by mouse and keyboard.
/* global html, button */
/* exported player */
"use strict";

/** Steps the figure that was used last. @type {{figure: Element, step: (key: string) => void} | undefined} */
let active;

// While nothing has the focus, left and right step. All other keys scroll the page as usual.
document.addEventListener("keydown", (event) => {
  const isStep = event.key === "ArrowLeft" || event.key === "ArrowRight";
  if (isStep && event.target === document.body && !hasModifier(event)) active?.step(event.key);
});

/** @param {KeyboardEvent} event */
function hasModifier(event) {
  return event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
}

/**
 * Adds controls for the steps 0 to `last` to a figure, and shows the last step.
 * @param {Element} figure
 * @param {number} last
 * @param {(step: number) => string} draw Draws a step and says what it shows.
 */
function player(figure, last, draw) {
  const slider = html("input", { type: "range", min: 0, max: last, value: last, "aria-label": "Step" });
  const status = html("p", { class: "status", role: "status" });
  const playButton = html("button", { class: "play" }, ["Play"]);
  const stepsPerSecond = Math.max(3, last / 15);
  let [step, animation] = [last, 0];

  const show = (/** @type {number} */ wanted) => {
    step = Math.max(0, Math.min(last, wanted));
    slider.value = String(step);
    status.textContent = draw(step);
  };
  const pause = () => {
    cancelAnimationFrame(animation);
    animation = 0;
    playButton.textContent = "Play";
  };
  const jump = (/** @type {number} */ wanted) => {
    pause();
    show(wanted);
  };
  const toggle = () => {
    if (animation) return pause();
    const [first, started] = [step === last ? 0 : step, performance.now()];
    const frame = () => {
      const due = first + Math.floor(((performance.now() - started) / 1000) * stepsPerSecond);
      if (due !== step) show(due);
      if (step === last) pause();
      else animation = requestAnimationFrame(frame);
    };
    playButton.textContent = "Pause";
    frame();
  };

  /** @type {[string, string, string, () => void][]} */
  const moves = [
    ["«", "First step", "Home", () => jump(0)],
    ["‹", "Previous step", "ArrowLeft", () => jump(step - 1)],
    ["›", "Next step", "ArrowRight", () => jump(step + 1)],
    ["»", "Last step", "End", () => jump(last)],
  ];
  const moveOf = (/** @type {string} */ key) => moves.find((move) => move[2] === key)?.[3];
  const buttons = moves.map(([sign, name, , move]) => button(sign, name, move));
  playButton.addEventListener("click", toggle);
  slider.addEventListener("input", () => jump(Number(slider.value)));

  const controls = html("div", { class: "player" }, [...buttons.slice(0, 2), playButton, ...buttons.slice(2), slider]);
  controls.addEventListener("keydown", (event) => {
    const action = event.key === " " && event.target === slider ? toggle : moveOf(event.key);
    if (action && !hasModifier(event)) {
      event.preventDefault();
      action();
    }
  });
  const own = { figure, step: (/** @type {string} */ key) => moveOf(key)?.() };
  if (!active?.figure.isConnected) active = own;
  for (const event of ["focusin", "pointerdown"]) figure.addEventListener(event, () => (active = own));

  figure.prepend(controls, status);
  show(last);
  return { redraw: () => show(step) };
}
