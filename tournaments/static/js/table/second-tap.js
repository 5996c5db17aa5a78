// People tap again when they aren't sure that it took. So for two seconds after a tap that records
// something, a shield lies over that spot, whatever has appeared there. Going on to anything else,
// such as a name for the next round, lifts it at once.
import { all, element } from "./markup.js";

const MARGIN = 10; // pixels: less than the gap between two buttons
const RECORDING = "#screen button[type=submit], #screen [data-take-back]";
const shield = element('<div id="shield" hidden></div>');
let timer, frame;

function overlaps(button) {
  const [a, b] = [button.getBoundingClientRect(), shield.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// A button under the shield looks out of use, so that whoever means to tap it knows when they can.
function mark() {
  const buttons = all(RECORDING);
  const covered = shield.hidden ? [] : buttons.filter(overlaps);
  buttons.forEach((button) => (covered.includes(button) ? button.setAttribute("aria-disabled", "true") : button.removeAttribute("aria-disabled")));
}

// Just before the next frame, so that the page is laid out only once.
function markSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(mark);
}

function lift() {
  shield.hidden = true;
  mark();
}

export function shieldSpotOf(button) {
  const { left, top, width, height } = button.getBoundingClientRect();
  const box = { left: left - MARGIN, top: top - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  Object.entries(box).forEach(([side, pixels]) => (shield.style[side] = `${pixels}px`));
  shield.hidden = false;
  markSoon();
  clearTimeout(timer);
  timer = setTimeout(lift, timers.second_tap);
}

// A keyboard or a screen reader reaches a button through the shield.
function onClick(event) {
  const button = event.target.closest(RECORDING);
  if (button && !shield.hidden && overlaps(button)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (!shield.hidden && event.target.closest("a, input, button[type=button]")) lift();
}

document.addEventListener("screen:change", markSoon);
// A touch screen moves a touch to the nearest thing that takes taps, so the shield must be one.
shield.addEventListener("click", () => {});
document.body.append(shield);
document.addEventListener("click", onClick, true);
