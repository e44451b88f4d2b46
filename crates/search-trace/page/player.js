// Step, play and scrub, by mouse and keyboard.
/* global html */
/* exported player */
"use strict";

/** The keys go to the figure that was used last. @type {Element | undefined} */
let activeFigure;

/**
 * Adds controls for the steps 0 to `last` to a figure, and shows the last step.
 * @param {Element} figure
 * @param {number} last
 * @param {(step: number) => string} draw Draws a step and says what it shows.
 */
function player(figure, last, draw) {
  const slider = html("input", { type: "range", min: 0, max: last, value: last, "aria-label": "Step" });
  const status = html("p", { class: "status", role: "status" });
  const playButton = html("button", { class: "play", title: "Space" }, ["Play"]);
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
  const buttons = moves.map(([sign, name, key, move]) => {
    const button = html("button", { "aria-label": name, title: `${name} (${key})` }, [sign]);
    button.addEventListener("click", move);
    return button;
  });
  playButton.addEventListener("click", toggle);
  slider.addEventListener("input", () => jump(Number(slider.value)));

  activeFigure ??= figure;
  for (const event of ["focusin", "pointerdown"]) figure.addEventListener(event, () => (activeFigure = figure));
  document.addEventListener("keydown", (event) => {
    const isPlay = event.key === " " && !(event.target instanceof HTMLButtonElement);
    const action = isPlay ? toggle : moves.find(([, , key]) => key === event.key)?.[3];
    if (action && activeFigure === figure && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      action();
    }
  });

  figure.prepend(
    html("div", { class: "player" }, [...buttons.slice(0, 2), playButton, ...buttons.slice(2), slider]),
    status,
  );
  show(last);
  return { redraw: () => show(step) };
}
